// The structs of td/c/commands.h.
using System;
using System.Runtime.InteropServices;

#pragma warning disable 169, 649 // The library reads and writes them.

namespace Td
{
    /// <summary>A status for a time.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Dose
    {
        public double Seconds;
        /// <summary>A position in KindList.Statuses.</summary>
        public int Kind;
        private readonly int reserved;
    }

    /// <summary>Any command.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Command
    {
        public CommandType Type;
        /// <summary>Of the tower, skill or enemy.</summary>
        public int Kind;
        public int Row;
        public int Col;
        public Stat Stat;
        /// <summary>0 stands for 1.</summary>
        public int Levels;
        public Targeting Targeting;
        public int Lives;
        public Flag Won;
        /// <summary>If it is set, give all five scales. If not, they are all 1.</summary>
        public Flag HasScale;
        public double X;
        public double Y;
        public double Radius;
        public double Damage;
        /// <summary>Multiplies speed: from 0 (frozen) to 1.</summary>
        public double SlowFactor;
        /// <summary>0 for no slowing.</summary>
        public double SlowSeconds;
        public double Gold;
        /// <summary>Cells from the entrance.</summary>
        public double Progress;
        public double HpScale;
        public double AttackScale;
        public double SpeedScale;
        public double RegenScale;
        public double GoldScale;
        /// <summary>An id.</summary>
        public ulong Enemy;
        /// <summary>An id.</summary>
        public ulong Tower;
        /// <summary>The host's own. Views, events and children carry it.</summary>
        public ulong Tag;
        /// <summary>HP.</summary>
        public double Heal;
        /// <summary>Cells back along the path.</summary>
        public double Push;
        public double Seconds;
        /// <summary>In this and the next two, 0 stands for 1.</summary>
        public double DamageFactor;
        public double RateFactor;
        public double RangeFactor;
        public Flag HasPath;
        /// <summary>A position in KindList.Paths, in place of the kind's, if HasPath is set.</summary>
        public int Path;
        public Flag HasBoss;
        /// <summary>A position in KindList.Bosses, in place of Kind, if HasBoss is set.</summary>
        public int Boss;
        /// <summary>From Rules.FindDamageType; 0 is "normal".</summary>
        public int DamageType;
        internal int statusCount;
        internal IntPtr statuses;
        internal IntPtr text;
    }

    /// <summary>What a command would cost, and whether it would be accepted.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Quote
    {
        /// <summary>Given even with a refusal, wherever the tower or kind exists.</summary>
        public double Price;
        /// <summary>What selling pays back, or the bonus for an early call or a hurry.</summary>
        public double Refund;
        /// <summary>What Game.Apply would return.</summary>
        public Status Answer;
        private readonly int reserved;
        /// <summary>An upgrade or a heal that would change none of the tower's numbers, yet cost its price.</summary>
        public Flag NoEffect;
        private readonly int reserved2;
    }

    /// <summary>A tower's numbers, with upgrades, auras and any boost counted in.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct TowerStats
    {
        public double MaxHp;
        public double Regen;
        public double DamageTaken;
        public double Damage;
        public double Range;
        public double Rate;
        public double Splash;
        public double SplashShare;
        public double SlowFactor;
        public double SlowSeconds;
        public double DamageMax;
    }
}
