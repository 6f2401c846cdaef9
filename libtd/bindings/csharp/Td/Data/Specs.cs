// The structs of a rule set: base.h, rules.h, map.h, specs.h and sim.h in td/c.
using System;
using System.Runtime.InteropServices;

#pragma warning disable 169, 649 // The library reads and writes them.

namespace Td
{
    /// <summary>A buffer of yours for UTF-8 text.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal struct Text
    {
        internal IntPtr data;
        internal UIntPtr capacity;
        internal UIntPtr length;
    }

    /// <summary>A JSON text in memory.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal struct Source
    {
        internal IntPtr name;
        internal IntPtr json;
        internal UIntPtr length;
    }

    /// <summary>A rule set as a whole.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct RulesInfo
    {
        /// <summary>Differs between rule sets whose contents differ.</summary>
        public ulong Fingerprint;
        public int Rows;
        public int Cols;
        /// <summary>Bit 1 &lt;&lt; mode is set for each Mode on offer.</summary>
        public int Modes;
        /// <summary>Bit 1 &lt;&lt; stat is set for each Stat on offer.</summary>
        public int Upgrades;
        /// <summary>A position in KindList.Difficulties.</summary>
        public int DefaultDifficulty;
        /// <summary>Of the campaign; 0 if there is none.</summary>
        public int MaxLevel;
        internal WidePointer name;
        /// <summary>The game time of one Game.Tick.</summary>
        public double TickSeconds;
    }

    /// <summary>An entry of a list, with hints for whoever draws it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal struct KindData
    {
        internal IntPtr name;
        internal IntPtr label;
        internal IntPtr model;
        /// <summary>0xRRGGBB.</summary>
        public uint Colour;
        /// <summary>A tier's upgrade levels; the level that a perk, skill or piece needs.</summary>
        public int Level;
    }

    /// <summary>A square of the map, counted from 0 at the top left.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Cell
    {
        public int Row;
        public int Col;
    }

    /// <summary>The enemies of one kind in an endless round, and the numbers of each.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct RoundGroup
    {
        public double MaxHp;
        public double Attack;
        public double Speed;
        public double Regen;
        public double Gold;
        public int Kind;
        public int Count;
    }

    /// <summary>A place, in cells from the map's top left corner.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Point
    {
        public double X;
        public double Y;
    }

    /// <summary>A way from an entrance to an exit.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct PathSpec
    {
        /// <summary>In a maze, while no tower stands.</summary>
        public double Length;
        public Flag Air;
        public Flag Maze;
        public Flag Diagonal;
        private readonly int reserved;
    }

    /// <summary>A point of a path, and the unit vector that an enemy faces there.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Place
    {
        public double X;
        public double Y;
        public double HeadingX;
        public double HeadingY;
    }

    /// <summary>A kind of tower.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct TowerSpec
    {
        /// <summary>0 if it has no aura.</summary>
        public double AuraRadius;
        /// <summary>Otherwise only a promotion reaches it.</summary>
        public Flag Buildable;
        /// <summary>The Targeting of a new one.</summary>
        public Targeting Targeting;
    }

    /// <summary>What a tower can be changed into.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Promotion
    {
        public double Price;
        public int Kind;
        private readonly int reserved;
    }

    /// <summary>A kind of enemy.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct EnemySpec
    {
        /// <summary>What its leak costs.</summary>
        public int Lives;
        private readonly int reserved;
    }

    /// <summary>A kind of status.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct StatusSpec
    {
        public double Speed;
        public double Damage;
        public double DamageTaken;
        public double Recovery;
        public int DamageType;
        public Flag Disarms;
        public int Stacks;
        private readonly int reserved;
    }

    /// <summary>A wave of Waves.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct WaveSpec
    {
        public double Reward;
    }

    /// <summary>The enemies of one kind in a wave.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct WaveGroup
    {
        public double Gap;
        public double Delay;
        public double HpScale;
        public double AttackScale;
        public double SpeedScale;
        public double RegenScale;
        public double GoldScale;
        public int Kind;
        /// <summary>A position in KindList.Bosses, or -1.</summary>
        public int Boss;
        public int Count;
        private readonly int reserved;
    }

    /// <summary>What to simulate.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Batch
    {
        public ulong Seed;
        /// <summary>Endless and waves; 0 stands for 1.</summary>
        public double Speed;
        /// <summary>Endless, Campaign or Waves.</summary>
        public Mode Mode;
        /// <summary>Games; in the campaign, commanders.</summary>
        public int Iterations;
        public Bot Bot;
        /// <summary>0 for one on each core. It changes no result.</summary>
        public int Threads;
        /// <summary>Campaign; 0 stands for 1.</summary>
        public int StartLevel;
        /// <summary>Campaign; 0 for the last.</summary>
        public int EndLevel;
        /// <summary>The balance targets are for Blitz.</summary>
        public StageLength Stage;
        /// <summary>Endless; 0 for the default.</summary>
        public int MaxRounds;
        internal WidePointer difficulty;
    }
}
