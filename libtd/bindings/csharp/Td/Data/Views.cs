// The structs of a game: td/td.h, and views.h, effects.h and scripts.h in td/c.
using System;
using System.Runtime.InteropServices;

#pragma warning disable 169, 649 // The library reads and writes them.

namespace Td
{
    /// <summary>How a game begins.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Setup
    {
        public ulong Seed;
        /// <summary>In place of the difficulty's, if HasGold is set.</summary>
        public double Gold;
        public Flag HasGold;
        /// <summary>In place of the difficulty's, unless it is 0.</summary>
        public int Lives;
        public Mode Mode;
        /// <summary>0 stands for the rules' own. The campaign is always fixed.</summary>
        public Pacing Pacing;
        /// <summary>The round that the first NextRound begins; 0 stands for 1.</summary>
        public int Round;
        /// <summary>Campaign: the battle's level; 0 stands for the commander's.</summary>
        public int Level;
        public StageLength Stage;
        private readonly int reserved;
        internal IntPtr difficulty;
        internal IntPtr profile;
        /// <summary>If it is set, a Pacing of 0 is Pacing.Frame under any rules.</summary>
        public Flag HasPacing;
        private readonly int reserved2;
    }

    /// <summary>A game's running figures.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct GameInfo
    {
        public double Time;
        public double Speed;
        public double Gold;
        public long Kills;
        public Mode Mode;
        public Pacing Pacing;
        /// <summary>A position in KindList.Difficulties; -1 in the campaign.</summary>
        public int Difficulty;
        public State State;
        /// <summary>Lost or won.</summary>
        public Flag Over;
        public Flag Paused;
        public int Lives;
        public int Round;
        /// <summary>Enemies that wait to enter.</summary>
        public int Queued;
        /// <summary>How many Game.Towers would give.</summary>
        public int Towers;
        /// <summary>How many Game.Enemies would give.</summary>
        public int Enemies;
        /// <summary>How many Game.Events would give.</summary>
        public int Events;
        /// <summary>The part of a tick, from 0 to 1, that is yet to run.</summary>
        public double Owed;
        /// <summary>Seconds until the next wave begins by itself; -1 if none is due.</summary>
        public double NextWaveIn;
        /// <summary>The id that a spawn would give if it were the next command.</summary>
        public ulong NextEnemy;
        /// <summary>How many Game.Projectiles would give.</summary>
        public int Projectiles;
        /// <summary>How many Game.Zones would give.</summary>
        public int Zones;
        /// <summary>How many Game.Guards would give.</summary>
        public int Guards;
        private readonly int reserved;
    }

    /// <summary>A tower.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Tower
    {
        public ulong Id;
        public int Kind;
        public int Row;
        public int Col;
        public int Tier;
        public Targeting Targeting;
        public int Heals;
        public Levels Levels;
        public double Hp;
        public double MaxHp;
        public double Invested;
        public double Cooldown;
        public double Invulnerable;
        public double Stunned;
        public double DamageDealt;
        public long Kills;
        /// <summary>The enemy that it stays on, if its kind has keep_target; or 0.</summary>
        public ulong Target;
        public double Boosted;
        /// <summary>A position in the towers of Game.Arena().</summary>
        public int Form;
        private readonly int reserved;
    }

    /// <summary>An enemy.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Enemy
    {
        public ulong Id;
        public int Kind;
        public Rank Rank;
        public Flag Slowed;
        public Flag Boss;
        public double Hp;
        public double MaxHp;
        public double Speed;
        public double Progress;
        public double X;
        public double Y;
        public double HeadingX;
        public double HeadingY;
        public double DistanceLeft;
        public double Shield;
        /// <summary>Bit 1 &lt;&lt; kind is set for each status that it has.</summary>
        public ulong Statuses;
        public ulong Tag;
        public int Path;
        public Flag Held;
        /// <summary>A position in the enemies of Game.Arena().</summary>
        public int Form;
        private readonly int reserved;
    }

    /// <summary>What a boss has beyond its Enemy.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Boss
    {
        /// <summary>Its id.</summary>
        public ulong Enemy;
        /// <summary>A position in KindList.Bosses.</summary>
        public int Kind;
        public int Phase;
        public Flag Enraged;
        private readonly int reserved;
        public double Hp;
        public double MaxHp;
        public double Shield;
    }

    /// <summary>A status that an enemy has.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct EnemyStatus
    {
        /// <summary>That laid it last; 0 for an aura or a host.</summary>
        public ulong Tower;
        /// <summary>Left.</summary>
        public double Seconds;
        /// <summary>A position in KindList.Statuses.</summary>
        public int Kind;
        public int Stacks;
    }

    /// <summary>A shot in flight.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Projectile
    {
        public ulong Id;
        public ulong Tower;
        /// <summary>An enemy; 0 for a straight one.</summary>
        public ulong Target;
        /// <summary>Of the tower, as it fired.</summary>
        public int Kind;
        private readonly int reserved;
        public double X;
        public double Y;
        public double FromX;
        public double FromY;
        public double ToX;
        public double ToY;
        public double Speed;
    }

    /// <summary>What a shot left on the ground.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Zone
    {
        public ulong Id;
        public ulong Tower;
        /// <summary>Of the tower.</summary>
        public int Kind;
        public Flag Trap;
        public double X;
        public double Y;
        public double Radius;
        /// <summary>Left.</summary>
        public double Seconds;
    }

    /// <summary>One of a tower's guards.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Guard
    {
        public ulong Tower;
        /// <summary>That it holds, or 0.</summary>
        public ulong Enemy;
        /// <summary>Its place among the tower's, from 0.</summary>
        public int Index;
        private readonly int reserved;
        /// <summary>Of its post.</summary>
        public double X;
        public double Y;
        /// <summary>0 while it is fallen.</summary>
        public double Hp;
        public double MaxHp;
        public double Respawn;
    }

    /// <summary>Where a replay stands.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Playback
    {
        /// <summary>Frames played.</summary>
        public long Frame;
        /// <summary>In the whole script.</summary>
        public long Frames;
        /// <summary>The frames before the first checkpoint that was not met, or -1.</summary>
        public long Mismatch;
        /// <summary>Of the frames played: to keep the recorded pace, play while it lags.</summary>
        public double Seconds;
        public Flag Done;
        private readonly int reserved;
    }
}
