using System;

namespace Td
{
    // Each does what its namesake in td/commands.hpp does. Set further members on the result.
    public partial struct Command
    {
        public static Command NextRound => new Command { Type = CommandType.NextRound };
        public static Command Hurry => new Command { Type = CommandType.Hurry };
        public static Command Pause => new Command { Type = CommandType.Pause };
        public static Command Resume => new Command { Type = CommandType.Resume };

        public static Command Build(int kind, int row, int col) =>
            new Command { Type = CommandType.Build, Kind = kind, Row = row, Col = col };

        public static Command Upgrade(int row, int col, Stat stat, int levels = 1)
        {
            if (levels == 0) throw new ArgumentOutOfRangeException(nameof(levels)); // C reads it as 1.
            return new Command { Type = CommandType.Upgrade, Row = row, Col = col, Stat = stat, Levels = levels };
        }

        public static Command HealTower(int row, int col) =>
            new Command { Type = CommandType.Heal, Row = row, Col = col };

        public static Command Sell(int row, int col) =>
            new Command { Type = CommandType.Sell, Row = row, Col = col };

        public static Command SetTargeting(int row, int col, Targeting targeting) =>
            new Command { Type = CommandType.SetTargeting, Row = row, Col = col, Targeting = targeting };

        public static Command Promote(int row, int col, int kind) =>
            new Command { Type = CommandType.Promote, Row = row, Col = col, Kind = kind };

        public static Command Rally(int row, int col, double x, double y) =>
            new Command { Type = CommandType.Rally, Row = row, Col = col, X = x, Y = y };

        public static Command UseSkill(int skill, double x, double y) =>
            new Command { Type = CommandType.UseSkill, Kind = skill, X = x, Y = y };

        public static Command Spawn(int kind, double progress = 0, ulong tag = 0) =>
            new Command { Type = CommandType.Spawn, Kind = kind, Progress = progress, Tag = tag };

        public static Command Grant(double gold, int lives = 0) =>
            new Command { Type = CommandType.Grant, Gold = gold, Lives = lives };

        public static Command DamageArea(double x, double y, double radius, double damage) =>
            new Command { Type = CommandType.DamageArea, X = x, Y = y, Radius = radius, Damage = damage };

        public static Command Affect(ulong enemy, double damage = 0) =>
            new Command { Type = CommandType.Affect, Enemy = enemy, Damage = damage };

        public static Command RemoveEnemy(ulong enemy) => new Command { Type = CommandType.Remove, Enemy = enemy };

        public static Command RemoveTower(ulong tower) => new Command { Type = CommandType.Remove, Tower = tower };

        public static Command Boost(ulong tower, double seconds, double damage = 1, double rate = 1, double range = 1) =>
            new Command
            {
                Type = CommandType.Boost, Tower = tower, Seconds = seconds,
                DamageFactor = damage, RateFactor = rate, RangeFactor = range,
            };

        public static Command EndGame(bool won) => new Command { Type = CommandType.EndGame, Won = won };
    }

    public partial struct Quote
    {
        public bool Ok => Answer == Status.Ok;
    }
}
