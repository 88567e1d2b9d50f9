mod depth;
mod recovery;
