//! Voxel models and the code that draws them.
