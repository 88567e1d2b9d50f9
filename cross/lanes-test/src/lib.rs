//! Holds every NEON operation against its scalar twin, in a build of seconds rather than minutes.
#![cfg(all(test, target_arch = "aarch64"))]

#[path = "../../../src/raster"]
#[expect(dead_code, reason = "the kernels that use it are not here")]
mod raster {
    pub mod lanes;
}
