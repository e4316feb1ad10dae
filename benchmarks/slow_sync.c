/* Preloaded into the bot, this adds 5 ms to each sync, as an SD card or a cloud volume does. */
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) {
    usleep(5000);
    return syscall(SYS_fsync, file);
}

int fdatasync(int file) {
    usleep(5000);
    return syscall(SYS_fdatasync, file);
}
