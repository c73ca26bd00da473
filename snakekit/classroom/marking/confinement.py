"""Take away a process's right to write files, read private ones, or reach anything else."""

import errno
import os
import sys
from collections.abc import Callable
from typing import Any

from snakekit.runtime.outside import WRITING, reaches_outside, readable_folders, readable_prefixes

MAX_CPU_SECONDS = 10
MAX_MEMORY = int(os.environ.get("SNAKEKIT_MAX_MEMORY", 1_000_000_000))

CLONE_THREAD = 0x10000

# All that Python needs to compute, import, use threads and run asyncio. The rest are refused.
SYSTEM_CALLS = """
    read readv pread64 write writev close lseek getdents64 getcwd dup pipe2
    stat lstat fstat newfstatat statx readlink readlinkat access faccessat faccessat2
    brk mmap munmap mremap mprotect madvise futex set_robust_list rseq
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall exit exit_group
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday times getrusage
    getpid gettid getuid geteuid getgid getegid getrandom uname sched_yield sched_getaffinity
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait sendto recvfrom
    getsockname
"""


def prepare(by_system: bool) -> Callable[[], None]:
    """Do the slow part once, and return the function that confines a process for good."""
    restrict = (BY_SYSTEM.get(sys.platform, unconfinable) if by_system else prepare_audit_hook)()

    def confine() -> None:
        limit_resources()
        restrict()

    return confine


def limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # Well behind the watchdog, which can say why: on a busy machine this clock runs ahead.
        resource.setrlimit(resource.RLIMIT_CPU, (2 * MAX_CPU_SECONDS,) * 2)
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY,) * 2)


def prepare_linux() -> Callable[[], None]:
    """Landlock decides which files can be read, and seccomp refuses all else."""
    import fcntl
    import socket
    import termios

    import pyseccomp as seccomp
    from py_landlock import Landlock

    def allow(call: str, *conditions: Any) -> None:
        calls.add_rule(seccomp.ALLOW, call, *conditions)

    calls = seccomp.SyscallFilter(seccomp.ERRNO(errno.EACCES))
    for call in SYSTEM_CALLS.split():
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, call) > -1:  # not all exist everywhere
            allow(call)
    allow("open", seccomp.Arg(1, seccomp.MASKED_EQ, sum(WRITING), 0))
    allow("openat", seccomp.Arg(2, seccomp.MASKED_EQ, sum(WRITING), 0))
    allow("clone", seccomp.Arg(0, seccomp.MASKED_EQ, CLONE_THREAD, CLONE_THREAD))
    calls.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # so that threads fall back on `clone`
    # asyncio wakes itself through a pair of stream sockets, which can reach only each other.
    allow("socketpair", seccomp.Arg(1, seccomp.MASKED_EQ, 0xF, socket.SOCK_STREAM))
    allow("ioctl", seccomp.Arg(1, seccomp.EQ, termios.FIONBIO))
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL):
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command))
    Landlock(strict=False).allow_read(*readable_folders()).apply()
    return calls.load  # type: ignore[no-any-return]


def prepare_macos() -> Callable[[], None]:
    """Seatbelt refuses other files and the network. Its profile lets a process start others."""
    import resource

    from nono_py import AccessMode, CapabilitySet, apply

    allowed = CapabilitySet()
    for folder in readable_folders():
        allowed.allow_path(folder, AccessMode.READ)
    allowed.block_network()

    def restrict() -> None:
        resource.setrlimit(resource.RLIMIT_NPROC, (0, 0))  # on macOS, threads do not count
        apply(allowed)

    return restrict


def unconfinable() -> Callable[[], None]:
    raise OSError("This operating system offers no sandbox that snakekit can use.")


BY_SYSTEM = {"linux": prepare_linux, "darwin": prepare_macos}


def prepare_audit_hook() -> Callable[[], None]:
    import ctypes  # noqa: F401 (importing it later, as numpy does, would be refused)

    readable_prefixes()  # worked out while that is still allowed

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if reaches_outside(event, arguments):
            raise PermissionError(errno.EACCES, "Permission denied", event)

    return lambda: sys.addaudithook(audit)
