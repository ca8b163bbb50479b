//! Output on Windows, where a program with a window has no console of its own.
#![expect(unsafe_code, reason = "calls into Win32")]

use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// Prints to the console of whoever started this program, unless its output is redirected. Returns
/// whether errors now have anywhere to go.
pub fn attach() -> bool {
    let is_valid = |handle| ![std::ptr::null_mut(), INVALID_HANDLE_VALUE].contains(&handle);
    // SAFETY: no memory is passed, and the only handles set are those that the process had.
    unsafe {
        let inherited =
            [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|name| (name, GetStdHandle(name)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (name, handle) in inherited.into_iter().filter(|&(_, handle)| is_valid(handle)) {
            SetStdHandle(name, handle);
        }
        is_valid(GetStdHandle(STD_ERROR_HANDLE))
    }
}

/// Shows an error in a message box.
pub fn show_error(title: &str, message: &str) {
    let [title, message]: [Vec<u16>; 2] =
        [title, message].map(|text| text.encode_utf16().chain([0]).collect());
    // SAFETY: both strings end in zero, and outlive the call.
    unsafe { MessageBoxW(std::ptr::null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR) };
}
