// Members of the C structs that C# has no plain type for.
using System;
using System.Runtime.InteropServices;

#pragma warning disable 169, 649 // The library reads and writes them.

namespace Td
{
    /// <summary>A bool of four bytes. A real one would make the runtime copy every struct that has it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Flag
    {
        private int value;

        public static implicit operator bool(Flag flag) => flag.value != 0;

        public static implicit operator Flag(bool truth) => new Flag { value = truth ? 1 : 0 };

        public override string ToString() => (value != 0).ToString();
    }

    /// <summary>A tower's upgrade levels.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Levels
    {
        public int Regen, MaxHp, Armor, Damage, Range, Rate, Splash;
        private readonly int spare0, spare1, spare2, spare3, spare4, spare5, spare6, spare7, spare8;

        public int this[Stat stat]
        {
            get
            {
                switch (stat)
                {
                    case Stat.Regen: return Regen;
                    case Stat.MaxHp: return MaxHp;
                    case Stat.Armor: return Armor;
                    case Stat.Damage: return Damage;
                    case Stat.Range: return Range;
                    case Stat.Rate: return Rate;
                    case Stat.Splash: return Splash;
                    default: throw new ArgumentOutOfRangeException(nameof(stat));
                }
            }
        }
    }

    // A pointer, with the filler that follows it where it has 32 bits.
    [StructLayout(LayoutKind.Sequential, Size = 8)]
    internal struct WidePointer
    {
        public IntPtr Address;
    }
}
