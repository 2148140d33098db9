/* A solution that misbehaves as its argument says. Every way bounds its own time, memory and output. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MIB (1 << 20)
static char block[1 << 16];

static void note_pid(void) {
    alarm(30);
    FILE *pids = fopen("pids", "a");
    fprintf(pids, "%d\n", (int)getpid());
    fclose(pids);
}

static void burn(int milliseconds) {
    while (clock() < (clock_t)milliseconds * (CLOCKS_PER_SEC / 1000))
        for (volatile int i = 0; i < 100000; i++) {}
}

static void hold(int mebibytes) {
    for (int i = 0; i < mebibytes; i++) {
        static char *volatile kept;
        kept = memset(malloc(MIB), 1, MIB);
    }
}

static void flood(int descriptor, int mebibytes) {
    memset(block, 'x', sizeof block);
    for (int i = 0; i < mebibytes * 16; i++) (void)!write(descriptor, block, sizeof block);
}

static int descend(int depth) {
    volatile char frame[1024];
    frame[0] = (char)depth;
    return depth ? descend(depth - 1) + frame[0] : 0;
}

/* Returns in a grandchild that has its own session, and in the caller once that one is noted. */
static int escape(void) {
    int ready[2];
    (void)!pipe(ready);
    if (fork() == 0) {
        setsid();
        if (fork() != 0) _exit(0);
        note_pid();
        (void)!write(ready[1], "", 1);
        return 1;
    }
    (void)!read(ready[0], block, 1);
    return 0;
}

int main(int count, char **words) {
    alarm(30);
    const char *how = count > 1 ? words[1] : "";
    int amount = count > 2 ? atoi(words[2]) : 0, ends[2];
#define IS(name) (strcmp(how, name) == 0)
    if (IS("burn")) burn(amount);
    if (IS("sleep")) sleep(25);
    if (IS("nap")) sleep(amount);
    if (IS("starves-beside-others")) {
        if (flock(open("lock", O_RDWR | O_CREAT, 0600), LOCK_EX | LOCK_NB) != 0) sleep(25);
        burn(amount);
    }
    if (IS("block") && pipe(ends) == 0) (void)!read(ends[0], block, 1);
    if (IS("stubborn")) { signal(SIGTERM, SIG_IGN); note_pid(); escape(); burn(20000); }
    if (IS("orphan") && escape()) { sleep(25); _exit(0); }
    if (IS("orphan-burns")) { if (escape()) burn(20000); sleep(25); }
    if (IS("hold")) hold(amount);
    if (IS("children-hold")) { if (fork() == 0) alarm(30); hold(amount); sleep(25); }
    if (IS("share")) { hold(amount); if (fork() == 0) { usleep(200000); _exit(0); } wait(NULL); }
    if (IS("flood")) flood(1, amount);
    if (IS("flood-stderr")) flood(2, amount);
    if (IS("abort")) abort();
    if (IS("segfault")) raise(SIGSEGV);
    if (IS("descend")) descend(amount);
    if (IS("exit")) return amount;
    if (IS("kill-group")) kill(0, SIGKILL);
    if (IS("bytes")) { fputs("\xff\xfe\x1b[31m<&\x01\n", stdout); fputs("\x1b]0;\xc3\xef\xbf\xbe", stderr); return 0; }
    if (IS("slow-once") && access("slowed", F_OK) != 0 && getchar() == 's') { fclose(fopen("slowed", "w")); sleep(25); }
    if (IS("hang-on-h") && getchar() == 'h') {
        char path[4096];
        snprintf(path, sizeof path, "%s/litter", getenv("TMPDIR"));
        fclose(fopen(path, "w"));
        if (!escape()) note_pid();
        sleep(25);
    }
    puts("ok");
    return 0;
}
