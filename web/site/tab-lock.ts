// Only one tab may write the save.

import { SITE } from "./page.ts";

/** Does `work` with the save to itself, or tells it that another tab has it. */
export async function withSave(work: (isOurs: boolean) => Promise<void> | void): Promise<void> {
  const tried = { hasBegun: false };
  try {
    await navigator.locks.request(`last-harvest ${SITE}`, { ifAvailable: true }, (lock) => {
      tried.hasBegun = true;
      return work(lock !== null);
    });
  } catch (error) {
    if (tried.hasBegun) throw error;
    // There are no locks over plain HTTP, or where storage is blocked.
    await work(true);
  }
}
