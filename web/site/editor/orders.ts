// What the editor asks for, and is told, as `src/editor/store` declares it. Bytes are in Base64.

export interface Holdings {
  files: Record<string, string>;
  kept: Record<string, string>;
  site?: string;
  lacks_clipboard?: boolean;
}

export interface Save {
  order: "save";
  path: string;
  bytes: string | null;
  over: string | null;
}

export type Order =
  | Save
  | { order: "load" | "pick" | "versions" | "recall" }
  | { order: "keep"; name: string; bytes: string | null }
  | { order: "download"; name: string; bytes: string };

export type Reply =
  | ({ reply: "loaded" } & Holdings)
  | { reply: "saved"; path: string }
  | { reply: "changed"; path: string; theirs: string | null }
  | { reply: "not_saved"; path: string; why: string }
  | { reply: "kept" }
  | { reply: "not_kept" | "failed"; why: string }
  | { reply: "downloaded"; whereabouts: string }
  | { reply: "picked"; files: [name: string, bytes: string][] };
