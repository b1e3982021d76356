/* Runs the rest of its command line, and writes the exit status to the file that BAL_STATUS names. On a busy computer
 * Wine kills a program that is slow to end, and its own status is then lost. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(void)
{
    /* Wine quotes this program's own name. */
    wchar_t *command = wcschr(GetCommandLineW() + 1, L'"') + 2;
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION process;
    DWORD status = 0;
    if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &start, &process))
        return 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    FILE *file = fopen(getenv("BAL_STATUS"), "wb");
    return !file || fprintf(file, "%lu\n", status) < 0 || fclose(file);
}
