#!/usr/bin/env bash
# The same as csharp, on conda-forge's .NET, which is Godot's runtime, and in Unity's C# 9.
# packages: python3
source tests/checks.sh
source .ci/conda.sh

conda_tool dotnet-sdk=10.0.401
export DOTNET_ROOT=$tools/dotnet-sdk/lib/dotnet DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
references=("$DOTNET_ROOT"/packs/Microsoft.NETCore.App.Ref/*/ref/*/*.dll)

run() { "$DOTNET_ROOT/dotnet" "$@"; }

# The compiler alone, since a project would reach for NuGet.
compile() {
    echo '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}}}' \
        >"${1%.exe}.runtimeconfig.json"
    run "$DOTNET_ROOT"/sdk/*/Roslyn/bincore/csc.dll -nologo -langversion:9 -warnaserror -optimize \
        "${references[@]/#/-r:}" "-out:$1" "${@:2}"
}
source tests/csharp/programs.sh
