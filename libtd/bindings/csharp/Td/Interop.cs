// The C API's conventions for text, lists and handles.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Td
{
    internal delegate Status Maker(out IntPtr made, ref Text why);
    internal delegate Status Writer(ref Text text);
    internal delegate Status Lister<T>(ref T first, UIntPtr size, UIntPtr capacity, out UIntPtr count);

    internal static class Size<T> where T : struct
    {
        public static readonly UIntPtr Bytes = (UIntPtr)Marshal.SizeOf<T>();
    }

    // Keeps arrays in place, and handles alive, while a struct points to them.
    internal sealed class Pins : IDisposable
    {
        private readonly List<GCHandle> arrays = new List<GCHandle>();
        private readonly List<SafeHandle> handles = new List<SafeHandle>();

        public IntPtr Add(Array array)
        {
            arrays.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
            return arrays[arrays.Count - 1].AddrOfPinnedObject();
        }

        public IntPtr Add(string text, string name) => text == null ? IntPtr.Zero : Add(Interop.Word(text, name));

        public IntPtr Add(SafeHandle handle)
        {
            if (handle == null) return IntPtr.Zero;
            bool added = false;
            handle.DangerousAddRef(ref added);
            handles.Add(handle);
            return handle.DangerousGetHandle();
        }

        public Text Text(byte[] buffer) => new Text { data = Add(buffer), capacity = (UIntPtr)buffer.Length };

        public void Dispose()
        {
            foreach (GCHandle array in arrays) array.Free();
            foreach (SafeHandle handle in handles) handle.DangerousRelease();
        }
    }

    // An array that the library fills. It only grows, so a steady frame makes no garbage.
    internal sealed class Items<T> where T : struct
    {
        private readonly Lister<T> list;
        private T[] items = new T[1];

        public Items(Lister<T> list)
        {
            this.list = list;
        }

        // `asked` names the argument that a refusal is about.
        public ReadOnlySpan<T> Read(string asked = null)
        {
            UIntPtr count;
            Status status = list(ref items[0], Size<T>.Bytes, (UIntPtr)items.Length, out count);
            if (status == Status.ShortBuffer)
            {
                items = new T[2 * (int)count];
                status = list(ref items[0], Size<T>.Bytes, (UIntPtr)items.Length, out count);
            }
            Interop.Require(status, asked);
            return new ReadOnlySpan<T>(items, 0, (int)count);
        }
    }

    internal static class Interop
    {
        private const int ReasonBytes = 16384;

        // For the calls that only a host's mistake makes fail.
        public static void Require(Status status, string asked = null)
        {
            if (status == Status.Ok) return;
            if (status == Status.OutOfMemory) throw new OutOfMemoryException();
            if (asked != null) throw new ArgumentException(status.Message(), asked);
            throw new InvalidOperationException(status.Message());
        }

        // For the reads that may find nothing.
        public static bool Found(Status status)
        {
            if (status >= Status.NullArgument) Require(status);
            return status == Status.Ok;
        }

        public static byte[] Bytes(string text, string name)
        {
            return Encoding.UTF8.GetBytes((text ?? throw new ArgumentNullException(name)) + "\0");
        }

        public static UIntPtr Length(byte[] bytes) => (UIntPtr)(bytes.Length - 1);

        // A string that goes without its length.
        public static byte[] Word(string text, string name)
        {
            if (text != null && text.IndexOf('\0') >= 0) throw new ArgumentException("It has a zero character.", name);
            return Bytes(text, name);
        }

        public static string Decode(IntPtr text) => Marshal.PtrToStringUTF8(text);

        public static string Decode(byte[] buffer) => Encoding.UTF8.GetString(buffer, 0, Array.IndexOf(buffer, (byte)0));

        public static T[] List<T>(Lister<T> list, string asked = null) where T : struct
        {
            return new Items<T>(list).Read(asked).ToArray();
        }

        public static string Read(Writer write)
        {
            var text = new Text();
            Status status = write(ref text);
            if (status != Status.ShortBuffer) Require(status);
            var buffer = new byte[(int)text.length + 1];
            using (var pins = new Pins())
            {
                text = pins.Text(buffer);
                Require(write(ref text));
            }
            return Encoding.UTF8.GetString(buffer, 0, buffer.Length - 1);
        }

        public static Result<T> Make<T>(Maker make, Func<IntPtr, T> wrap) where T : class
        {
            var reason = new byte[ReasonBytes];
            using (var pins = new Pins())
            {
                Text why = pins.Text(reason);
                IntPtr made;
                Status status = make(out made, ref why);
                return new Result<T>(status == Status.Ok ? wrap(made) : null, status, Decode(reason));
            }
        }

        public static T Given<T>(T argument, string name) where T : class
        {
            return argument ?? throw new ArgumentNullException(name);
        }
    }
}
