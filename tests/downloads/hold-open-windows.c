/* Holds a file open, as many editors and emulators do, until its own input ends. */
#include <stdio.h>
#include <windows.h>

int main(int argc, char **argv)
{
    HANDLE file = CreateFileA(argv[argc - 1], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    puts(file == INVALID_HANDLE_VALUE ? "failed" : "held");
    fflush(stdout);
    getchar();
    return 0;
}
