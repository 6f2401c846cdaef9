// Prints the binding's structs, enumerators and functions as the runtime sees them.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

static class Layout
{
    const BindingFlags Members = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    static string Sort(Type type)
    {
        if (type.IsEnum || type.Name == "Flag") return "Int32";
        if (type.Name == "Levels") return "Int32[" + Marshal.SizeOf(type) / 4 + "]";
        bool address = !type.IsValueType || type == typeof(IntPtr) || type.Name == "WidePointer";
        return address ? "pointer" : type.Name;
    }

    static void Main()
    {
        Type[] types = typeof(Td.Game).Assembly.GetTypes().Where(t => t.Namespace == "Td").ToArray();
        foreach (Type type in types.Where(t => t.IsEnum))
        {
            foreach (object value in Enum.GetValues(type)) Console.WriteLine($"enum {type.Name} {value} {(int)value}");
        }
        string[] own = { "Flag", "Levels", "WidePointer" };
        foreach (Type type in types.Where(t => t.IsValueType && !t.IsEnum && !t.IsGenericType && !t.IsNested))
        {
            if (own.Contains(type.Name)) continue;
            // Only a struct that needs no copying can be pinned.
            GCHandle.Alloc(Array.CreateInstance(type, 1), GCHandleType.Pinned).Free();
            Console.WriteLine($"struct {type.Name} {Marshal.SizeOf(type)}");
            foreach (FieldInfo field in type.GetFields(Members))
            {
                Console.WriteLine($"member {type.Name} {field.Name} {Marshal.OffsetOf(type, field.Name)} {Sort(field.FieldType)}");
            }
        }
        foreach (MethodInfo function in types.Single(t => t.Name == "Native").GetMethods())
        {
            if (!function.IsStatic) continue;
            string arguments = string.Join(" ", function.GetParameters().Select(p => Sort(p.ParameterType)));
            Console.WriteLine($"function {function.Name} {Sort(function.ReturnType)} {arguments}".TrimEnd());
        }
    }
}
