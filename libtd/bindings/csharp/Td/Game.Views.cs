using System;
using static Td.Interop;
using static Td.Native;

namespace Td
{
    // Reading a game makes no garbage, once its lists have grown to size. A span is a copy, which the
    // next read of the same list overwrites.
    public sealed partial class Game
    {
        private Items<Tower> towers;
        private Items<Enemy> enemies;
        private Items<Projectile> projectiles;
        private Items<Zone> zones;
        private Items<Guard> guards;
        private Items<GameEvent> events;
        private Items<byte> legal;
        private Items<EnemyStatus> statuses;
        private ulong statusesOf;

        public GameInfo Info
        {
            get
            {
                GameInfo info;
                Require(td_game_get_info(this, out info, Size<GameInfo>.Bytes));
                return info;
            }
        }

        /// <summary>In build order.</summary>
        public ReadOnlySpan<Tower> Towers => (towers ?? (towers = new Items<Tower>(ListTowers))).Read();

        /// <summary>In no promised order.</summary>
        public ReadOnlySpan<Enemy> Enemies => (enemies ?? (enemies = new Items<Enemy>(ListEnemies))).Read();

        public ReadOnlySpan<Projectile> Projectiles => (projectiles ?? (projectiles = new Items<Projectile>(ListProjectiles))).Read();

        public ReadOnlySpan<Zone> Zones => (zones ?? (zones = new Items<Zone>(ListZones))).Read();

        public ReadOnlySpan<Guard> Guards => (guards ?? (guards = new Items<Guard>(ListGuards))).Read();

        /// <summary>What the last step did. Skip a type that you do not know.</summary>
        public ReadOnlySpan<GameEvent> Events => (events ?? (events = new Items<GameEvent>(ListEvents))).Read();

        /// <summary>For each of Actions(), 1 if Apply would accept it now.</summary>
        public ReadOnlySpan<byte> Legal => (legal ?? (legal = new Items<byte>(ListLegal))).Read();

        /// <summary>Empty if the enemy is gone.</summary>
        public ReadOnlySpan<EnemyStatus> Statuses(ulong enemy)
        {
            statusesOf = enemy;
            return (statuses ?? (statuses = new Items<EnemyStatus>(ListStatuses))).Read();
        }

        public Tower? TowerAt(int row, int col)
        {
            Tower found;
            return Found(td_game_get_tower(this, row, col, out found, Size<Tower>.Bytes)) ? found : (Tower?)null;
        }

        public TowerStats? StatsAt(int row, int col)
        {
            TowerStats found;
            return Found(td_game_get_tower_stats(this, row, col, out found, Size<TowerStats>.Bytes)) ? found : (TowerStats?)null;
        }

        public Tower? FindTower(ulong id)
        {
            Tower found;
            return Found(td_game_find_tower(this, id, out found, Size<Tower>.Bytes)) ? found : (Tower?)null;
        }

        public Enemy? FindEnemy(ulong id)
        {
            Enemy found;
            return Found(td_game_find_enemy(this, id, out found, Size<Enemy>.Bytes)) ? found : (Enemy?)null;
        }

        /// <summary>The earliest-spawned on the field.</summary>
        public Boss? Boss()
        {
            Boss found;
            return Found(td_game_get_boss(this, out found, Size<Boss>.Bytes)) ? found : (Boss?)null;
        }

        /// <summary>Null outside the campaign, as are the next two.</summary>
        public Battle? Battle()
        {
            Battle found;
            return Found(td_game_get_battle(this, out found, Size<Battle>.Bytes)) ? found : (Battle?)null;
        }

        public Skill? Skill(int kind)
        {
            Skill found;
            return Found(td_game_get_skill(this, kind, out found, Size<Skill>.Bytes)) ? found : (Skill?)null;
        }

        public Outcome? Outcome()
        {
            Outcome found;
            return Found(td_game_get_outcome(this, out found, Size<Outcome>.Bytes)) ? found : (Outcome?)null;
        }

        /// <summary>Null unless this is a replay.</summary>
        public Playback? Playback()
        {
            Playback found;
            return Found(td_game_get_playback(this, out found, Size<Playback>.Bytes)) ? found : (Playback?)null;
        }

        /// <summary>A digest of the state, equal on every platform and in every language.</summary>
        public ulong Hash()
        {
            ulong hash;
            Require(td_game_get_hash(this, out hash));
            return hash;
        }

        // These three make a new string or array.
        public string Note() => Read((ref Text note) => td_game_get_note(this, ref note));

        /// <summary>A player's commands: the same list for every game of these rules and this mode.</summary>
        public Command[] Actions() =>
            List((ref Command a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_game_get_actions(this, ref a, size, room, out n));

        /// <summary>The way that an enemy entering now would take.</summary>
        public Point[] Route(int path) =>
            List((ref Point a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_game_get_route(this, path, ref a, size, room, out n), nameof(path));

        private Status ListTowers(ref Tower a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
            td_game_get_towers(this, ref a, size, room, out n);

        private Status ListEnemies(ref Enemy a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
            td_game_get_enemies(this, ref a, size, room, out n);

        private Status ListProjectiles(ref Projectile a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
            td_game_get_projectiles(this, ref a, size, room, out n);

        private Status ListZones(ref Zone a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
            td_game_get_zones(this, ref a, size, room, out n);

        private Status ListGuards(ref Guard a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
            td_game_get_guards(this, ref a, size, room, out n);

        private Status ListEvents(ref GameEvent a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
            td_game_get_events(this, ref a, size, room, out n);

        private Status ListLegal(ref byte a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
            td_game_get_legal(this, ref a, room, out n);

        private Status ListStatuses(ref EnemyStatus a, UIntPtr size, UIntPtr room, out UIntPtr n)
        {
            Status status = td_game_get_statuses(this, statusesOf, ref a, size, room, out n);
            if (status != Status.UnknownEnemy) return status;
            n = UIntPtr.Zero;
            return Status.Ok;
        }
    }
}
