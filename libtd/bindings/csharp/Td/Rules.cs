using System;
using static Td.Interop;
using static Td.Native;

namespace Td
{
    /// <summary>An entry of one of the rules' lists, with hints for whoever draws it.</summary>
    public sealed class Kind
    {
        internal Kind(KindData data)
        {
            Name = Decode(data.name);
            Label = Decode(data.label);
            Model = Decode(data.model);
            Colour = data.Colour;
            Level = data.Level;
        }

        public string Name { get; }
        public string Label { get; }
        public string Model { get; }
        /// <summary>0xRRGGBB.</summary>
        public uint Colour { get; }
        /// <summary>A tier's upgrade levels; the level that a perk, skill or piece needs.</summary>
        public int Level { get; }
    }

    /// <summary>An immutable rule set, which threads may share. Its lists are new arrays: read them once.</summary>
    public sealed class Rules : Handle
    {
        internal Rules(IntPtr made) : base(made)
        {
            RulesInfo info;
            Require(td_rules_get_info(this, out info, Size<RulesInfo>.Bytes));
            Info = info;
            Name = Decode(info.name.Address);
        }

        /// <summary>The library's release: major * 10000 + minor * 100 + patch.</summary>
        public static int LibraryVersion => td_version();

        public RulesInfo Info { get; }
        public string Name { get; }

        /// <summary>Lays JSON texts over the standard rules, in order; with none, gives the standard rules.</summary>
        public static Result<Rules> Load(params string[] texts)
        {
            using (var pins = new Pins())
            {
                var sources = new Source[Given(texts, nameof(texts)).Length + 1];
                for (int i = 0; i < texts.Length; ++i)
                {
                    byte[] json = Bytes(texts[i], nameof(texts));
                    IntPtr name = pins.Add($"texts[{i}]", nameof(texts));
                    sources[i] = new Source { name = name, json = pins.Add(json), length = Length(json) };
                }
                return MakeRules((out IntPtr made, ref Text why) =>
                    td_rules_load(ref sources[0], (UIntPtr)texts.Length, out made, ref why));
            }
        }

        public static Result<Rules> LoadFolder(string folder) =>
            MakeRules((out IntPtr made, ref Text why) =>
                td_rules_load_folder(Word(folder, nameof(folder)), out made, ref why));

        /// <summary>The rules as they stand in a campaign battle of this level.</summary>
        public Result<Rules> Arena(int level) =>
            MakeRules((out IntPtr made, ref Text why) => td_rules_get_arena(this, level, out made, ref why));

        /// <summary>A name's position in a list, or -1, which commands refuse as UnknownKind.</summary>
        public int Find(KindList list, string name)
        {
            int kind;
            return Found(td_rules_find(this, list, Word(name, nameof(name)), out kind)) ? kind : -1;
        }

        public int FindDamageType(string name)
        {
            int type;
            return Found(td_rules_find_damage_type(this, Word(name, nameof(name)), out type)) ? type : -1;
        }

        public Ground Terrain(int row, int col)
        {
            Ground terrain;
            Require(td_rules_get_terrain(this, row, col, out terrain));
            return terrain;
        }

        /// <summary>Where an enemy stands after walking this far. It makes no garbage.</summary>
        public Place PlaceAt(int path, double progress)
        {
            Place place;
            Status status = td_rules_get_place(this, path, progress, out place, Size<Place>.Bytes);
            Require(status, status == Status.UnknownKind ? nameof(path) : nameof(progress));
            return place;
        }

        public Kind[] Kinds(KindList list)
        {
            using (var pins = new Pins())
            {
                pins.Add(this); // The strings are the handle's.
                KindData[] kinds = List((ref KindData a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                    td_rules_get_kinds(this, list, ref a, size, room, out n), nameof(list));
                return Array.ConvertAll(kinds, kind => new Kind(kind));
            }
        }

        /// <summary>Every cell that a tower can stand on.</summary>
        public Cell[] Plots() =>
            List((ref Cell a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_plots(this, ref a, size, room, out n));

        /// <summary>Those that the first path crosses.</summary>
        public Cell[] PathCells() =>
            List((ref Cell a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_path(this, ref a, size, room, out n));

        public PathSpec[] Paths() =>
            List((ref PathSpec a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_paths(this, ref a, size, room, out n));

        public Point[] Points(int path) =>
            List((ref Point a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_points(this, path, ref a, size, room, out n), nameof(path));

        /// <summary>What Game.Step accepts.</summary>
        public double[] Speeds() =>
            List((ref double a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_speeds(this, ref a, room, out n));

        public TowerSpec[] Towers() =>
            List((ref TowerSpec a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_towers(this, ref a, size, room, out n));

        public Promotion[] Promotions(int tower) =>
            List((ref Promotion a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_promotions(this, tower, ref a, size, room, out n), nameof(tower));

        public EnemySpec[] Enemies() =>
            List((ref EnemySpec a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_enemies(this, ref a, size, room, out n));

        public StatusSpec[] Statuses() =>
            List((ref StatusSpec a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_statuses(this, ref a, size, room, out n));

        /// <summary>In a game, the next to come is at GameInfo.Round.</summary>
        public WaveSpec[] Waves() =>
            List((ref WaveSpec a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_waves(this, ref a, size, room, out n));

        public WaveGroup[] Groups(int wave) =>
            List((ref WaveGroup a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_groups(this, wave, ref a, size, room, out n), nameof(wave));

        public int[] GroupPaths(int wave, int group) =>
            List((ref int a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_group_paths(this, wave, group, ref a, room, out n), "wave or group");

        /// <summary>Positions in KindList.Conditions.</summary>
        public int[] Conditions(int level) =>
            List((ref int a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_conditions(this, level, ref a, room, out n), nameof(level));

        /// <summary>What an endless round sends.</summary>
        public RoundGroup[] Round(int round, string difficulty = null)
        {
            byte[] name = difficulty == null ? null : Word(difficulty, nameof(difficulty));
            return List((ref RoundGroup a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_round(this, round, name, ref a, size, room, out n), "round or difficulty");
        }

        /// <summary>The traits that a kind of tower can deal with.</summary>
        public string[] Hits(int tower) =>
            Words((ref IntPtr a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_hits(this, tower, ref a, room, out n), nameof(tower));

        public string[] Traits(int enemy) =>
            Words((ref IntPtr a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_rules_get_traits(this, enemy, ref a, room, out n), nameof(enemy));

        protected override bool ReleaseHandle()
        {
            td_rules_free(handle);
            return true;
        }

        private static Result<Rules> MakeRules(Maker make) => Make(make, made => new Rules(made));

        private string[] Words(Lister<IntPtr> list, string asked)
        {
            using (var pins = new Pins())
            {
                pins.Add(this);
                return Array.ConvertAll(List(list, asked), word => Decode(word));
            }
        }
    }
}
