//! Restores the terminal when a signal such as SIGSEGV or SIGABRT ends the process.
//!
//! signal-hook cannot do this: its handlers do not run on the alternate stack, which is the only one
//! left after a stack overflow.
#![expect(unsafe_code, reason = "calls sigaction")]

use std::ffi::{c_int, c_void};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, mem, ptr};

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::stdio::{stdin, stdout};
use rustix::termios::{self, OptionalActions, QueueSelector, Termios};

const FATAL_SIGNALS: [c_int; 6] =
    [libc::SIGABRT, libc::SIGBUS, libc::SIGFPE, libc::SIGILL, libc::SIGSEGV, libc::SIGTRAP];
/// A terminal that takes no output for this long is left as it is.
const WRITE_TIMEOUT: Timespec = Timespec { tv_sec: 1, tv_nsec: 0 };
/// Reports that arrive within this time are discarded, and do not spill onto the prompt.
const LATE_REPORT_WAIT: Duration = Duration::from_millis(50);

type Handler = extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);

/// All that the handler needs, since it may not allocate or lock.
struct Saved {
    termios: Termios,
    sequence: String,
    previous_actions: [libc::sigaction; FATAL_SIGNALS.len()],
}

static SAVED: OnceLock<Saved> = OnceLock::new();
static ARMED: AtomicBool = AtomicBool::new(false);
static CRASHING: AtomicBool = AtomicBool::new(false);

/// Installs the handler, once for the process. While it is [armed](set_armed), it writes `sequence`
/// and goes back to the settings that the terminal has now.
pub fn install(sequence: String) -> io::Result<()> {
    let termios = termios::tcgetattr(stdin())?;
    SAVED.get_or_init(|| {
        let handler = on_fatal_signal as Handler as libc::sighandler_t;
        let previous_actions = FATAL_SIGNALS.map(|signal| set_action(signal, handler));
        Saved { termios, sequence, previous_actions }
    });
    Ok(())
}

/// Says whether the terminal is set up for the game, and so would need restoring.
pub fn set_armed(armed: bool) {
    ARMED.store(armed, Ordering::SeqCst);
}

/// Whether another thread is in the handler, so that nothing more may be drawn.
pub fn is_crashing() -> bool {
    CRASHING.load(Ordering::SeqCst)
}

/// Sets the handler of `signal`, and returns the action that it had.
fn set_action(signal: c_int, handler: libc::sighandler_t) -> libc::sigaction {
    // SAFETY: all zeros is a valid `sigaction` with an empty mask, both pointers are to live values,
    // and `handler` is `SIG_DFL` or has the signature that `SA_SIGINFO` calls for.
    unsafe {
        let [mut action, mut previous]: [libc::sigaction; 2] = mem::zeroed();
        action.sa_sigaction = handler;
        if handler != libc::SIG_DFL {
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        }
        libc::sigaction(signal, ptr::from_ref(&action), ptr::from_mut(&mut previous));
        previous
    }
}

extern "C" fn on_fatal_signal(signal: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    CRASHING.store(true, Ordering::SeqCst);
    for signal in FATAL_SIGNALS {
        set_action(signal, libc::SIG_DFL);
    }
    if let Some(saved) = SAVED.get() {
        if ARMED.load(Ordering::SeqCst) {
            restore(saved);
        }
        // The standard library's handler is the one that reports a stack overflow.
        let mut actions = FATAL_SIGNALS.iter().zip(&saved.previous_actions);
        if let Some((_, previous)) = actions.find(|(known, _)| **known == signal)
            && previous.sa_flags & libc::SA_SIGINFO != 0
            && ![libc::SIG_DFL, libc::SIG_IGN].contains(&previous.sa_sigaction)
        {
            // SAFETY: with `SA_SIGINFO`, the field is the address of a function of this type.
            let handler = unsafe { mem::transmute::<usize, Handler>(previous.sa_sigaction) };
            handler(signal, info, context);
        }
    }
    // SAFETY: `raise` has no preconditions. The signal ends the process once this handler returns.
    unsafe { libc::raise(signal) };
}

fn restore(saved: &Saved) {
    let mut output = [PollFd::from_borrowed_fd(stdout(), PollFlags::OUT)];
    if rustix::event::poll(&mut output, Some(&WRITE_TIMEOUT)) == Ok(1) {
        let _ = rustix::io::write(stdout(), saved.sequence.as_bytes());
    }
    std::thread::sleep(LATE_REPORT_WAIT);
    let _ = termios::tcflush(stdin(), QueueSelector::IFlush);
    let _ = termios::tcsetattr(stdin(), OptionalActions::Now, &saved.termios);
}
