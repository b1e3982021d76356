/* Stands in for an emulator: it writes its arguments, one on each line, to a file beside itself. */
#include <stdio.h>
#include <windows.h>

int main(int argc, char **argv)
{
    char program[MAX_PATH];
    char log[2 * MAX_PATH];
    GetModuleFileNameA(NULL, program, sizeof program);
    snprintf(log, sizeof log, "%s.log", program);
    FILE *file = fopen(log, "w");
    for (int i = 1; file && i < argc; i++)
        fprintf(file, "%s\n", argv[i]);
    return file ? fclose(file) : 1;
}
