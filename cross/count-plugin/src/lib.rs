//! A qemu plugin that counts a program's instructions, by function.
//!
//! With `-plugin libcount_plugin.so,out=FILE`, each line of FILE is a count, a tab and a name.
//! FILE.frames has the count of each frame, a line each, after that of the start.
//! Counts are exact only for one thread. This is version 1 of qemu's plugin interface.
#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::fs;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};

type Id = u64;
/// A run of instructions that ends at the first branch.
type Block = *mut c_void;

const INLINE_ADD_U64: c_int = 0;
const NO_REGISTERS: c_int = 0;
/// A frame runs from one call of this to the next.
const FRAME_STARTS: &str = "App>::update";
/// qemu knows the symbols of the program alone, which keeps only those of its own functions.
const UNNAMED: &str = "(libraries: memcpy, memset, sorting and the like)";

unsafe extern "C" {
    safe fn qemu_plugin_register_vcpu_tb_trans_cb(
        id: Id,
        callback: unsafe extern "C" fn(Id, Block),
    );
    fn qemu_plugin_register_atexit_cb(
        id: Id,
        callback: extern "C" fn(Id, *mut c_void),
        data: *mut c_void,
    );
    fn qemu_plugin_register_vcpu_tb_exec_inline(block: Block, op: c_int, sum: *mut u64, add: u64);
    fn qemu_plugin_register_vcpu_tb_exec_cb(
        block: Block,
        callback: extern "C" fn(c_uint, *mut c_void),
        flags: c_int,
        data: *mut c_void,
    );
    fn qemu_plugin_tb_vaddr(block: Block) -> u64;
    fn qemu_plugin_tb_n_insns(block: Block) -> usize;
    fn qemu_plugin_tb_get_insn(block: Block, index: usize) -> *mut c_void;
    fn qemu_plugin_insn_symbol(instruction: *const c_void) -> *const c_char;
}

static OUT: OnceLock<String> = OnceLock::new();
static COUNTS: Mutex<BTreeMap<String, &AtomicU64>> = Mutex::new(BTreeMap::new());
/// The first block of a function to be translated is its entry.
static FRAME_ENTRY: OnceLock<u64> = OnceLock::new();
/// The whole count at the start of each frame.
static FRAMES: Mutex<Vec<u64>> = Mutex::new(Vec::new());

#[unsafe(no_mangle)]
static qemu_plugin_version: c_int = 1;

#[unsafe(no_mangle)]
unsafe extern "C" fn qemu_plugin_install(
    id: Id,
    _info: *const c_void,
    argc: c_int,
    argv: *const *const c_char,
) -> c_int {
    // SAFETY: qemu passes `argc` C strings.
    let argument = (argc == 1).then(|| unsafe { CStr::from_ptr(*argv) }.to_string_lossy());
    let Some(out) = argument.as_ref().and_then(|argument| argument.strip_prefix("out=")) else {
        eprintln!("count-plugin takes one argument: out=FILE");
        return 1;
    };
    OUT.get_or_init(|| out.into());
    qemu_plugin_register_vcpu_tb_trans_cb(id, count_block);
    // SAFETY: the callback ignores its data.
    unsafe { qemu_plugin_register_atexit_cb(id, write_counts, null_mut()) };
    0
}

/// Makes a block add its length to its function's count each time that it runs.
unsafe extern "C" fn count_block(_: Id, block: Block) {
    // SAFETY: qemu passes a live block, which is never empty. A symbol is null or a C string.
    let symbol = unsafe {
        let symbol = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(block, 0));
        (!symbol.is_null()).then(|| CStr::from_ptr(symbol).to_string_lossy())
    };
    let name =
        symbol.map_or(UNNAMED.into(), |name| format!("{:#}", rustc_demangle::demangle(&name)));
    // SAFETY: the block is live, and the callback ignores its data.
    unsafe {
        let address = qemu_plugin_tb_vaddr(block);
        if name.ends_with(FRAME_STARTS) && *FRAME_ENTRY.get_or_init(|| address) == address {
            qemu_plugin_register_vcpu_tb_exec_cb(block, mark_frame, NO_REGISTERS, null_mut());
        }
    }
    let count = *COUNTS.lock().unwrap().entry(name).or_insert_with(|| Box::leak(Box::default()));
    // SAFETY: the block is live, and the count is never freed.
    unsafe {
        let length = qemu_plugin_tb_n_insns(block) as u64;
        qemu_plugin_register_vcpu_tb_exec_inline(block, INLINE_ADD_U64, count.as_ptr(), length);
    }
}

extern "C" fn mark_frame(_: c_uint, _: *mut c_void) {
    let so_far = COUNTS.lock().unwrap().values().map(|sum| sum.load(Ordering::Relaxed)).sum();
    FRAMES.lock().unwrap().push(so_far);
}

extern "C" fn write_counts(_: Id, _: *mut c_void) {
    let (counts, mut before) = (COUNTS.lock().unwrap(), 0);
    let functions =
        counts.iter().map(|(name, sum)| format!("{}\t{name}\n", sum.load(Ordering::Relaxed)));
    let frame = |&so_far: &u64| format!("{}\n", so_far - std::mem::replace(&mut before, so_far));
    let frames: String = FRAMES.lock().unwrap().iter().map(frame).collect();
    let out = OUT.get().expect("the plugin was installed");
    for (path, text) in [(out.clone(), functions.collect()), (format!("{out}.frames"), frames)] {
        if let Err(error) = fs::write(&path, text) {
            eprintln!("count-plugin cannot write {path}: {error}");
        }
    }
}
