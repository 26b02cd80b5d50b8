//! Landlock limits the files that a thread and its children may use, and a seccomp filter refuses
//! the system calls that Landlock does not cover. Neither needs any privilege or install.

use std::{collections::BTreeMap, env, error::Error, io, panic, path::Path, thread};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use libc::*;
use rustix::thread::{CapabilitySet, capabilities, gettid, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp as Op, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// Calls that reach the network, another process, or the user's keys.
#[rustfmt::skip]
const OUTWARD: &[c_long] = &[
    SYS_socket, SYS_io_uring_setup, SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev,
    SYS_pidfd_open, SYS_pidfd_send_signal, SYS_keyctl, SYS_add_key, SYS_shmget, SYS_shmctl,
];
/// Calls that change a file's length, mode, owner, times or attributes, wherever it is. A compiler
/// needs some. The numbers are `fchmodat2`, `setxattrat` and `removexattrat`.
#[rustfmt::skip]
const ATTRIBUTES: &[c_long] = &[
    SYS_truncate, SYS_openat2, SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    452, 463, 466,
];
#[cfg(target_arch = "x86_64")]
const OLD_ATTRIBUTES: &[c_long] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLD_ATTRIBUTES: &[c_long] = &[];

/// Calls `start` on a confined thread. The process that it starts inherits the confinement, which
/// cannot be undone, so the thread then ends.
pub fn confined<T: Send>(
    readable: &[&Path],
    writable: &[&Path],
    is_program: bool,
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    let work = || {
        let confine = limit_files(readable, writable).and_then(|()| limit_calls(is_program));
        confine.map_err(|cause| io::Error::other(cause.to_string()))?;
        // Root loses all its powers but that of reading other users' files, within the limits.
        let mut powers = capabilities(None)?;
        for set in [&mut powers.effective, &mut powers.permitted, &mut powers.inheritable] {
            *set &= CapabilitySet::DAC_OVERRIDE;
        }
        set_capabilities(None, powers)?;
        start()
    };
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, work)?;
        thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}

fn limit_files(readable: &[&Path], writable: &[&Path]) -> Result<(), Box<dyn Error>> {
    // An older kernel enforces as much of this version as it knows.
    let (all, read) = (AccessFs::from_all(ABI::V6), AccessFs::from_read(ABI::V6));
    let status = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        // A shared folder such as `/dev/shm` is not listed, so others' files there stay unknown.
        .add_rules(path_beneath_rules(writable, all & !AccessFs::ReadDir))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced { Err("no Landlock".into()) } else { Ok(()) }
}

fn limit_calls(is_program: bool) -> Result<(), Box<dyn Error>> {
    let when = |tests: &[(u8, Op, c_int)]| {
        let tests = tests.iter().cloned().map(|(argument, op, value)| {
            SeccompCondition::new(
                argument,
                SeccompCmpArgLen::Dword,
                op,
                value.cast_unsigned().into(),
            )
        });
        SeccompRule::new(tests.collect::<Result<_, _>>()?)
    };
    let always =
        [OUTWARD, ATTRIBUTES, OLD_ATTRIBUTES].into_iter().take(if is_program { 3 } else { 1 });
    let mut refused: BTreeMap<_, _> = always.flatten().map(|&call| (call, Vec::new())).collect();

    // Landlock holds signals back only from Linux 6.12. Older processes have lower numbers than
    // this new thread, and a negative number is a whole group.
    let older = when(&[(0, Op::Ne, 0), (0, Op::Le, gettid().as_raw_pid())])?;
    let others = vec![older, when(&[(0, Op::Gt, c_int::MAX)])?];
    for call in
        [SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_prlimit64]
    {
        refused.insert(call, others.clone());
    }
    // A pair of datagram sockets could send to any named socket.
    refused.insert(SYS_socketpair, vec![when(&[(1, Op::MaskedEq(0b110), SOCK_DGRAM)])?]);
    // Before Linux 6.2, Landlock lets a file that may be read be emptied as it is opened.
    let empties = |flags| when(&[(flags, Op::MaskedEq((O_ACCMODE | O_TRUNC) as u64), O_TRUNC)]);
    refused.insert(SYS_openat, vec![empties(2)?]);
    #[cfg(target_arch = "x86_64")]
    refused.insert(SYS_open, vec![empties(1)?]);

    #[allow(clippy::useless_conversion, reason = "a C long has 32 bits on some processors")]
    let refused = refused.into_iter().map(|(call, rules)| (call.into(), rules)).collect();
    let refuse = SeccompAction::Errno(EACCES.cast_unsigned());
    let filter =
        SeccompFilter::new(refused, SeccompAction::Allow, refuse, env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
