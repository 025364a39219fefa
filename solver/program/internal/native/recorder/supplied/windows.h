// The part of Windows that beginners use: pauses, colours and the cursor. Here they do nothing.
#ifndef HANOI_WINDOWS_H
#define HANOI_WINDOWS_H
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef unsigned long DWORD;
typedef unsigned short WORD;
typedef short SHORT;
typedef int BOOL;
typedef struct {
    SHORT X, Y;
} COORD;

enum { STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
#define TRUE 1
#define FALSE 0

#ifdef __cplusplus
extern "C"
#endif
void Sleep(DWORD milliseconds);

#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleCP(page) ((void)(page))
#define SetConsoleOutputCP(page) ((void)(page))
#define SetConsoleTitle(title) ((void)(title))
#define SetConsoleTextAttribute(console, colour) ((void)(console), (void)(colour))
#define SetConsoleCursorPosition(console, place) ((void)(console), (void)(place))
#endif
