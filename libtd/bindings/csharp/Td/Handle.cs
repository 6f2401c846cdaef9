using System;
using System.Runtime.InteropServices;

namespace Td
{
    /// <summary>Memory of the library's. Dispose of it, in any order; using it then throws.</summary>
    public abstract class Handle : SafeHandle
    {
        internal Handle(IntPtr made) : base(IntPtr.Zero, true)
        {
            SetHandle(made);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;
    }
}
