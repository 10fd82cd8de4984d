// This file holds nothing else, so that the linker leaves it out of a program that has a main() of its own.
#include "win32/system/program.hpp"

// A game defines one of them, and the other is null.
#pragma weak WinMain
#pragma weak wWinMain

__attribute__((visibility("default"))) int main(int count, char** arguments) {
    return blitloom::win32::run_game(count, arguments, &WinMain, &wWinMain);
}
