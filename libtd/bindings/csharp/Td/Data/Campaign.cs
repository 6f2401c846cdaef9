// The structs of td/c/campaign.h.
using System.Runtime.InteropServices;

#pragma warning disable 169, 649 // The library reads and writes them.

namespace Td
{
    /// <summary>A battle as it stands.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Battle
    {
        public long Tick;
        public double Seconds;
        /// <summary>The second at which the boss is sent.</summary>
        public double BossTime;
        public double Xp;
        public double XpToNext;
        /// <summary>The battle's.</summary>
        public int Level;
        public int CommanderLevel;
        public StageLength Stage;
        public int Phase;
        public Mood Mood;
        public Flag Boost;
        /// <summary>A position in KindList.Bosses.</summary>
        public int Boss;
        public Flag Gated;
    }

    /// <summary>A skill, with the commander's level and perks counted in.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Skill
    {
        public double ReadyIn;
        public double Cooldown;
        public double Radius;
        public double Damage;
        public double SlowFactor;
        public double SlowSeconds;
        public double Repair;
        public Flag Unlocked;
        private readonly int reserved;
        public double Haste;
        public double HasteSeconds;
    }

    /// <summary>How a battle ended.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Outcome
    {
        public ulong Battle;
        public long Kills;
        public double Seconds;
        public double Xp;
        public int Level;
        public StageLength Stage;
        public Flag Won;
        public int Lives;
        public int Shards;
        /// <summary>The enemy that ended it. Each cause is -1 if there was none.</summary>
        public int CauseKind;
        public int CauseRank;
        public int CauseBoss;
        public int CausePhase;
        public int CauseMood;
        public int CauseCondition;
        public int Stars;
    }

    /// <summary>A commander's standing.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct ProfileInfo
    {
        public double Xp;
        public double XpToNext;
        public double SecondsPlayed;
        public int Level;
        public int Shards;
        public int Battles;
        public int Deaths;
    }

    /// <summary>A commander's ranks in a perk, and the offer of the next.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Perk
    {
        public int Rank;
        /// <summary>The next rank's cost; 0 if there is none.</summary>
        public int Shards;
        /// <summary>What Profile.BuyPerk would return.</summary>
        public Status Answer;
    }

    /// <summary>A piece of equipment that a commander owns.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Piece
    {
        /// <summary>A position in KindList.Equipment.</summary>
        public int Kind;
        /// <summary>The tower kind that wears it.</summary>
        public int Tower;
        public Flag Equipped;
    }

    /// <summary>A victory at the last level.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Fame
    {
        public double Seconds;
        public double SecondsPlayed;
        public StageLength Stage;
        public int Lives;
        public int Battles;
        public int Deaths;
    }

    /// <summary>What a result screen tells beyond the Outcome.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Settlement
    {
        /// <summary>The piece that the boss dropped, or -1.</summary>
        public int Found;
        public Flag FirstVictory;
        /// <summary>The battle's position in the hall of fame, or -1.</summary>
        public int Fame;
        public int Shards;
    }
}
