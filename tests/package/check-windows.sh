#!/usr/bin/env bash
# libtd and td-sim cross-build with MinGW, and play the same under Wine.
# packages: g++-mingw-w64-x86-64-posix wine wine64 python3
source tests/checks.sh
source tests/wine.sh

export WINEPATH=$outside/windows/bin

step "cross-building"
build_library windows "$toolchain" -DTD_BUILD_SIM=ON
build_host windows-host "$toolchain" -DCMAKE_PREFIX_PATH="$outside/windows" -DWITH_EXTRAS=ON
quietly wineboot --init

step "the golden games, td::sim, and the C example on the DLL"
expect_host_works windows-host wine

step "the conformance cases"
TD_SIM="wine '$outside/windows/bin/td-sim.exe'" python3 -B tests/cli/test_conformance.py

step "a save and its rules in a folder with a Korean name"
mkdir "$outside/규칙"
echo '{"towers": {"cannon": {"price": 1}}}' >"$outside/규칙/싼값.json"
cp tests/package/script.json "$outside"
cd "$outside"
quietly wine windows/bin/td-sim.exe run script.json --rules 규칙 --save 저장.json
expect_text '"invested"' cat 저장.json

step "a save over a file that another program holds open for a second, as a virus scanner does"
cat >scanner.c <<'C'
#include <windows.h>
int main(void) {
    HANDLE held = CreateFileA("held.json", GENERIC_READ, FILE_SHARE_READ, 0, OPEN_EXISTING, 0, 0);
    char command[] = "windows/bin/td-sim.exe run script.json --save held.json";
    STARTUPINFOA startup = {sizeof startup};
    PROCESS_INFORMATION sim;
    WIN32_FIND_DATAA found = {0};
    DWORD status = 1;
    if (held == INVALID_HANDLE_VALUE || !CreateProcessA(0, command, 0, 0, 0, 0, 0, 0, &startup, &sim)) {
        return 1;
    }
    while (found.nFileSizeLow == 0 && WaitForSingleObject(sim.hProcess, 5) == WAIT_TIMEOUT) {
        FindClose(FindFirstFileA("held.json.*.tmp", &found));
    }
    Sleep(1000);
    CloseHandle(held);
    WaitForSingleObject(sim.hProcess, INFINITE);
    GetExitCodeProcess(sim.hProcess, &status);
    return (int)status;
}
C
echo old >held.json
quietly x86_64-w64-mingw32-gcc-posix scanner.c -o scanner.exe
quietly wine scanner.exe
expect_text '"invested"' cat held.json
