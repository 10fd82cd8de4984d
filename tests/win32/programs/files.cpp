// Files by Windows' paths, resources, and text.
#include "programs.h"
#include "resource.h"

#include <io.h>

#include <fstream>
#include <string>

namespace {

void reading() {
    BITMAPFILEHEADER header{};
    DWORD done = 0;
    const HANDLE file =
        CreateFile(".\\Art\\COLORS.bmp", GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
    SHOW(GetFileSize(file, nullptr));
    SHOW(ReadFile(file, &header, sizeof header, &done, nullptr));
    SHOW(header.bfOffBits << 16 | header.bfType);
    SHOW(SetFilePointer(file, -3, nullptr, FILE_END));
    SHOW(ReadFile(file, &header, sizeof header, &done, nullptr));
    SHOW(done);
    SHOW(CloseHandle(file));
    SHOW(CreateFile("art\\absent", GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr) == INVALID_HANDLE_VALUE);
    SHOW(GetLastError());

    OFSTRUCT facts;
    const HFILE old = OpenFile("art\\..\\ART\\indexed.BMP", &facts, OF_READ);
    SHOW(_llseek(old, 2, FILE_BEGIN));
    SHOW(_lread(old, &done, sizeof done));
    SHOW(done);
    SHOW(_lclose(old));
    SHOW(_lopen("absent", OF_READ));
    SHOW(GetFileAttributes("ART") & FILE_ATTRIBUTE_DIRECTORY);
}

void writing() {
    DWORD done = 0;
    SHOW(CreateDirectory("Saves", nullptr));
    SHOW(CreateDirectory("SAVES", nullptr));
    const HANDLE file = CreateFile("saves\\Score.txt", GENERIC_WRITE, 0, nullptr, CREATE_NEW, 0, nullptr);
    SHOW(WriteFile(file, "one\r\ntwo\r\n", 10, &done, nullptr));
    CloseHandle(file);
    SHOW(CreateFile("SAVES\\score.TXT", GENERIC_WRITE, 0, nullptr, CREATE_NEW, 0, nullptr) == INVALID_HANDLE_VALUE);
    SHOW(GetLastError());
    for (const char* const mode : {"r", "rb"}) {
        char text[16];
        FILE* const stream = fopen("SAVES\\SCORE.TXT", mode);
        SHOW(fread(text, 1, sizeof text, stream));
        fclose(stream);
    }
    std::string line;
    std::getline(std::ifstream("saves\\score.txt"), line);
    SHOW(line == "one");
    SHOW(DeleteFile("saves/SCORE.txt"));
    SHOW(_access("Saves\\Score.txt", 0));
}

void resources() {
    char text[64];
    for (const UINT id : {IDS_TITLE, IDS_TITLE + 1, IDS_TITLE + 2}) {
        SHOW(LoadString(GetModuleHandle(nullptr), id, text, sizeof text));
        puts(text);
    }
    SHOW(LoadString(GetModuleHandle(nullptr), IDS_TITLE, text, 4));
    SHOW(SizeofResource(nullptr, FindResource(nullptr, "#101", RT_BITMAP)));
    SHOW(SizeofResource(nullptr, FindResource(nullptr, MAKEINTRESOURCE(7), RT_RCDATA)));
    SHOW(SizeofResource(nullptr, FindResource(nullptr, "first", "Level")));
    SHOW(FindResource(nullptr, "Excluded", RT_BITMAP));
}

void text() {
    char buffer[64];
    wchar_t wide[64];
    const LONG negative = -5;
    SHOW(wsprintfA(buffer, "%ld|%05lu|%-4s|%c|%lX|100%%l", negative, DWORD{12}, "ab", 'c', DWORD{0xbeef}));
    puts(buffer);
    SHOW(wsprintfW(wide, L"%s %d %hs", L"wide", 3, "narrow"));
    SHOW(lstrcmpW(wide, L"wide 3 narrow"));
    puts(itoa(-255, buffer, 10));
    puts(strupr(itoa(-255, buffer, 16)));
    puts(lstrcpyn(buffer, "cut short", 4));
    _splitpath("c:\\a.b\\name.tar.gz", nullptr, buffer, buffer + 20, buffer + 40);
    printf("%s|%s|%s\n", buffer, buffer + 20, buffer + 40);
#ifndef NOMINMAX // MinGW's C++ library defines it.
    if (max(1, 2.5) * min(4U, 6U) != 10) {
        puts("min or max is wrong");
    }
#endif
    SHOW(MulDiv(7, -3, 2));
    SHOW(MulDiv(1 << 30, 4, 1));
}

// Visual C++ let a function end without its `return`, and games rely on it. An optimiser may run on into other code.
#pragma GCC diagnostic ignored "-Wreturn-type"
int count_without_return(int last) {
    for (int i = 1; i <= last; ++i) {
        printf("counted %d\n", i);
    }
}

} // namespace

void run_files() {
    reading();
    writing();
    resources();
    text();
    count_without_return(2);
}
