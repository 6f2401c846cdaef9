using System;
using System.Runtime.InteropServices;
using static Td.Interop;
using static Td.Native;

namespace Td
{
    /// <summary>A game, or a replay of one. Use it on one thread at a time.</summary>
    public sealed partial class Game : Handle
    {
        private readonly byte[] reason = new byte[512];
        private readonly Pins pinned = new Pins();
        private Text why;

        private Game(IntPtr made) : base(made)
        {
            why = pinned.Text(reason);
        }

        private delegate Status Opener(Rules rules, byte[] json, UIntPtr length, out IntPtr game, ref Text why);

        /// <summary>A null difficulty is the rules' default. A campaign battle takes a profile.</summary>
        public static Result<Game> Create(
            Rules rules, Setup setup = default(Setup), string difficulty = null, Profile profile = null)
        {
            using (var pins = new Pins())
            {
                setup.difficulty = pins.Add(difficulty, nameof(difficulty));
                setup.profile = pins.Add(profile);
                return Make((out IntPtr made, ref Text why) =>
                    td_game_create(Given(rules, nameof(rules)), ref setup, Size<Setup>.Bytes, out made, ref why),
                    made => new Game(made));
            }
        }

        /// <summary>Opens a save, paused.</summary>
        public static Result<Game> Load(Rules rules, string json) => Open(td_game_load, rules, json);

        /// <summary>Plays a whole script, and gives the game as it then stands.</summary>
        public static Result<Game> RunScript(Rules rules, string json) => Open(td_script_run, rules, json);

        /// <summary>Opens a script as a replay, which only PlayFrame and Seek move. Copy it to take over.</summary>
        public static Result<Game> OpenScript(Rules rules, string json) => Open(td_script_open, rules, json);

        /// <summary>Why the last Step or Apply was refused, in English.</summary>
        public string Reason => Decode(reason);

        /// <summary>Advances by dt times speed seconds. The standard rules count at most 0.1 of dt.</summary>
        public Status Step(double dt, double speed = 1) => td_game_step(this, dt, speed, ref why);

        /// <summary>Exactly one pass, of RulesInfo.TickSeconds.</summary>
        public Status Tick() => td_game_tick(this);

        /// <summary>A refused command changes nothing.</summary>
        public Status Apply(Command command) => td_game_apply(this, ref command, Size<Command>.Bytes, ref why);

        /// <summary>For Command.Affect, with the statuses that it lays.</summary>
        public Status Apply(Command command, Dose[] statuses)
        {
            GCHandle pin = GCHandle.Alloc(Given(statuses, nameof(statuses)), GCHandleType.Pinned);
            try
            {
                command.statuses = pin.AddrOfPinnedObject();
                command.statusCount = statuses.Length;
                return Apply(command);
            }
            finally
            {
                pin.Free();
            }
        }

        /// <summary>Keeps a string of yours with the game, in its saves and in its hash.</summary>
        public Status SetNote(string text)
        {
            using (var pins = new Pins())
            {
                return Apply(new Command { Type = CommandType.SetNote, text = pins.Add(text, nameof(text)) });
            }
        }

        /// <summary>What Apply would answer, and the price, without acting.</summary>
        public Quote Check(Command command)
        {
            Quote quote;
            Status status = td_game_check(this, ref command, Size<Command>.Bytes, out quote, Size<Quote>.Bytes);
            return status == Status.Ok ? quote : new Quote { Answer = status };
        }

        /// <summary>The numbers that a build, an upgrade or a promotion would give.</summary>
        public TowerStats? Preview(Command command)
        {
            TowerStats stats;
            Status status = td_game_preview(this, ref command, Size<Command>.Bytes, out stats, Size<TowerStats>.Bytes);
            return Found(status) ? stats : (TowerStats?)null;
        }

        /// <summary>Events are on in a new game. Turning them off saves time and changes no result.</summary>
        public void SetEvents(bool on) => Require(td_game_set_events(this, on ? 1 : 0));

        public Game Copy()
        {
            IntPtr made;
            Require(td_game_copy(this, out made));
            return new Game(made);
        }

        /// <summary>A copy in which all that a player cannot yet see is drawn anew.</summary>
        public Game Fork(ulong seed)
        {
            IntPtr made;
            Require(td_game_fork(this, seed, out made));
            return new Game(made);
        }

        /// <summary>The rules as they stand in this game. Forms, paths and statuses are positions there.</summary>
        public Rules Arena()
        {
            IntPtr made;
            Require(td_game_get_arena(this, out made));
            return new Rules(made);
        }

        public string Save() => Read((ref Text json) => td_game_save(this, ref json));

        /// <summary>Records every command and step from now on.</summary>
        public Status Record() => td_game_record(this);

        /// <summary>The recording since Record, which td-play opens too.</summary>
        public string Script() => Read((ref Text json) => td_game_get_script(this, ref json));

        public Status PlayFrame() => td_game_play_frame(this);

        public Status Seek(long frame) => td_game_seek(this, frame);

        protected override bool ReleaseHandle()
        {
            td_game_free(handle);
            pinned.Dispose();
            return true;
        }

        private static Result<Game> Open(Opener open, Rules rules, string json)
        {
            byte[] bytes = Bytes(json, nameof(json));
            return Make((out IntPtr made, ref Text why) =>
                open(Given(rules, nameof(rules)), bytes, Length(bytes), out made, ref why), made => new Game(made));
        }
    }
}
