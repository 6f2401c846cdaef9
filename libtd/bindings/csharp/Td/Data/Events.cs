// The structs of td/c/events.h.
using System.Runtime.InteropServices;

#pragma warning disable 169, 649 // The library reads and writes them.

namespace Td
{
    /// <summary>Any event.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct GameEvent
    {
        public GameEventType Type;
        public int Kind;
        public Rank Rank;
        public int Row;
        public int Col;
        public int Count;
        public int Round;
        public Stat Stat;
        public int Phase;
        public Mood Mood;
        public int Level;
        /// <summary>A BossChange, or the like for a projectile, a zone or a guard.</summary>
        public int Change;
        public Flag Flag;
        private readonly int reserved;
        /// <summary>An id.</summary>
        public ulong Tower;
        /// <summary>An id.</summary>
        public ulong Enemy;
        public double X;
        public double Y;
        public double Damage;
        public double Radius;
        public double Gold;
        public double Hp;
        public double Xp;
        public double Shake;
        /// <summary>An id.</summary>
        public ulong Projectile;
        /// <summary>An id.</summary>
        public ulong Zone;
        /// <summary>An enemy's id.</summary>
        public ulong Parent;
        public ulong Tag;
        public double Progress;
        public double ToX;
        public double ToY;
        public double Width;
        public double Interest;
        public int Path;
        public int Lives;
        public int Guard;
        private readonly int reserved2;
        public double Seconds;
        public int Form;
        /// <summary>A position in KindList.Conditions, or -1.</summary>
        public int Condition;
    }
}
