// The binding as a host uses it. Each public method is a test. Usage: Behaviour.exe FOLDER_OF_FORDS
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Td;

static class Behaviour
{
    static string fords;

    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception("line " + line);
    }

    static T Thrown<T>(Action action, [CallerLineNumber] int line = 0) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new Exception("line " + line + " threw nothing");
    }

    static Game Busy(Rules rules, Mode mode)
    {
        Game game = Game.Create(rules, new Setup { Seed = 7, Mode = mode, Gold = 3000, HasGold = true, Lives = 999 }).Value;
        Cell[] plots = rules.Plots();
        int[] kinds = Enumerable.Range(0, rules.Towers().Length).Where(k => rules.Towers()[k].Buildable).ToArray();
        for (int i = 0; i < 8; ++i)
        {
            Expect(game.Apply(Command.Build(kinds[i % kinds.Length], plots[i].Row, plots[i].Col)) == Status.Ok);
        }
        Expect(game.Apply(Command.NextRound) == Status.Ok);
        return game;
    }

    public static void RefusalsAreValues()
    {
        Result<Rules> bad = Rules.Load("{}", "{\"towers\": {\"cannon\": {\"price\": \"많이\"}}}");
        Expect(!bad.Ok && bad.Status == Status.BadFile && bad.Reason.Contains("texts[1]:1:"));
        Expect(Thrown<InvalidOperationException>(() => bad.Value.Dispose()).Message.Contains("towers.cannon.price"));
        Rules rules = Rules.Load().Value;
        Expect(Game.Create(rules, difficulty: "gentle").Reason.Contains("gentle"));
        Expect(Game.Load(rules, "").Status == Status.BadFile);
        Game game = Game.Create(rules, new Setup { Gold = 1, HasGold = true }).Value;
        Command build = Command.Build(rules.Find(KindList.Towers, "cannon"), 1, 10);
        Expect(game.Apply(build) == Status.NotEnoughGold && Status.NotEnoughGold.Name() == "not_enough_gold");
        Expect(!game.Check(build).Ok && game.Check(build).Price > 1 && game.Preview(build).Value.Splash > 0);
        Expect(game.Apply(Command.Build(rules.Find(KindList.Towers, "catapult"), 1, 10)) == Status.UnknownKind);
        Expect(game.Step(double.NaN) == Status.InvalidArgument && game.Reason.StartsWith("dt "));
        Expect(game.Check(new Command()).Answer == Status.InvalidArgument);
        Expect(game.TowerAt(1, 10) == null && game.Boss() == null && game.Battle() == null);
    }

    public static void MistakesThrowAndNameTheArgument()
    {
        Rules rules = Rules.Load().Value;
        Expect(Thrown<ArgumentNullException>(() => Game.Create(null)).ParamName == "rules");
        Expect(Thrown<ArgumentNullException>(() => Game.Load(rules, null)).ParamName == "json");
        Expect(Thrown<ArgumentException>(() => rules.Promotions(99)).ParamName == "tower");
        Expect(Thrown<ArgumentException>(() => rules.PlaceAt(0, double.NaN)).ParamName == "progress");
        Expect(Thrown<ArgumentException>(() => rules.Find(KindList.Towers, "basic\0x")).ParamName == "name");
    }

    public static void HandlesAreDisposedInAnyOrder()
    {
        Rules rules = Rules.Load().Value;
        Kind[] kinds = rules.Kinds(KindList.Towers);
        Game game = Busy(rules, Mode.Endless);
        rules.Dispose();
        Expect(game.Tick() == Status.Ok && kinds[0].Name == "basic");
        game.Dispose();
        game.Dispose();
        Thrown<ObjectDisposedException>(() => game.Tick());
        Thrown<ObjectDisposedException>(() => Game.Create(rules));
    }

    static double Frame(Game game, Rules rules)
    {
        game.Step(1.0 / 60);
        double sum = game.Info.Gold + game.Check(Command.Build(0, 1, 1)).Price + game.Legal.Length;
        foreach (Enemy enemy in game.Enemies) sum += game.Statuses(enemy.Id).Length + rules.PlaceAt(enemy.Path, enemy.Progress).X;
        foreach (Tower tower in game.Towers) sum += game.StatsAt(tower.Row, tower.Col).Value.Range + tower.Levels[Stat.Rate];
        foreach (GameEvent happened in game.Events) sum += happened.Flag ? 1 : 0;
        game.Apply(Command.Sell(-1, -1));
        return sum + game.Projectiles.Length + game.Zones.Length + game.Guards.Length;
    }

    public static void ASteadyFrameMakesNoGarbage()
    {
        Rules rules = Rules.LoadFolder(fords).Value;
        Game game = Busy(rules, Mode.Waves);
        var most = new int[6];
        int steady = 0;
        for (int frame = 0; frame < 9000; ++frame)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            Frame(game, rules);
            bool dirty = GC.GetAllocatedBytesForCurrentThread() > before;
            // A frame is steady unless a list is longer than ever.
            GameInfo now = game.Info;
            int statuses = game.Enemies.ToArray().Select(e => game.Statuses(e.Id).Length + 1).DefaultIfEmpty().Max();
            int[] counts = { now.Enemies, now.Events, now.Projectiles, now.Zones, now.Guards, statuses };
            bool grew = frame == 0 || counts.Where((count, i) => count > most[i]).Any();
            most = counts.Zip(most, Math.Max).ToArray();
            Expect(grew || !dirty);
            steady += grew ? 0 : 1;
        }
        Expect(steady > 8900 && game.Info.Kills > 10);
        long start = GC.GetAllocatedBytesForCurrentThread();
        Expect(game.Save().Length > 0 && GC.GetAllocatedBytesForCurrentThread() > start);
    }

    public static void ViewsShowWhatWasDone()
    {
        Rules rules = Rules.Load("{\"statuses\": {\"burn\": {\"damage\": 1}}}").Value;
        Game game = Game.Create(rules, new Setup { Mode = Mode.Hosted }).Value;
        Expect(game.Apply(Command.Grant(1000)) == Status.Ok && game.Apply(Command.Build(0, 1, 10)) == Status.Ok);
        Expect(game.Apply(Command.Upgrade(1, 10, Stat.Range, 2)) == Status.Ok);
        Expect(game.Towers[0].Levels.Range == 2 && game.Towers[0].Levels[Stat.Range] == 2);
        ulong id = game.Info.NextEnemy;
        for (ulong tag = 0; tag < 300; ++tag) game.Apply(Command.Spawn(0, 2, tag));
        Expect(game.Apply(Command.Affect(id), new[] { new Dose { Kind = 0, Seconds = 3 } }) == Status.Ok);
        Expect(game.Enemies.Length == 300 && game.FindEnemy(id + 299).Value.Tag == 299);
        Expect(game.Statuses(id)[0].Seconds == 3 && game.Statuses(id + 999).Length == 0);
        Expect(game.FindEnemy(id).Value.X == rules.PlaceAt(0, 2).X);
        Expect(game.SetNote("섬 ✓") == Status.Ok && Game.Load(rules, game.Save()).Value.Note() == "섬 ✓");
    }

    public static void TheLegalActionsAreThoseThatCheckAccepts()
    {
        Game game = Busy(Rules.LoadFolder(fords).Value, Mode.Waves);
        byte[] legal = game.Legal.ToArray();
        Expect(legal.SequenceEqual(game.Actions().Select(action => game.Check(action).Ok ? (byte)1 : (byte)0)));
        Expect(legal.Contains((byte)0) && legal.Contains((byte)1));
    }

    public static void ARecordingPlaysBack()
    {
        Rules rules = Rules.Load().Value;
        Game game = Busy(rules, Mode.Endless);
        Expect(game.Record() == Status.Ok);
        for (int frame = 0; frame < 700; ++frame) game.Step(0.02, 2);
        Expect(Game.RunScript(rules, game.Script()).Value.Hash() == game.Hash());
        Game replay = Game.OpenScript(rules, game.Script()).Value;
        while (!replay.Playback().Value.Done) replay.PlayFrame();
        Expect(replay.Hash() == game.Hash() && replay.Tick() == Status.NotAvailable);
        Expect(replay.Seek(10) == Status.Ok && replay.Playback().Value.Frame == 10 && replay.Copy().Tick() == Status.Ok);
    }

    public static void ABattlePaysIntoItsProfileOnce()
    {
        Rules rules = Rules.Load().Value;
        Profile profile = Profile.Create(rules, 8).Value;
        Game game = Game.Create(rules, new Setup { Mode = Mode.Campaign, Stage = StageLength.Blitz }, profile: profile).Value;
        Expect(game.Battle().Value.Level == 8 && game.Arena().Paths().Any(path => path.Air));
        Expect(rules.Kinds(KindList.Conditions)[rules.Conditions(8)[0]].Name == "flyers");
        int deaths = profile.Info.Deaths;
        Expect(game.Apply(Command.EndGame(false)) == Status.Ok && !game.Outcome().Value.Won);
        Settlement paid;
        Expect(profile.Settle(game, out paid) == Status.Ok && profile.Settle(game, out paid) == Status.AlreadyPaid);
        Expect(Profile.Load(rules, profile.Save()).Value.Info.Deaths == deaths + 1);
        Expect(profile.Perks().Length == rules.Kinds(KindList.Perks).Length);
    }

    public static void TheRulesAndTheSimulatorAreRead()
    {
        Rules rules = Rules.LoadFolder(fords).Value;
        Expect(rules.Waves().Length == 20 && rules.Groups(0)[0].Count > 0 && rules.GroupPaths(0, 0).Length > 0);
        Expect(Enumerable.Range(0, rules.Enemies().Length).Any(kind => rules.Traits(kind).Contains("flying")));
        Expect(rules.Terrain(rules.Plots()[0].Row, rules.Plots()[0].Col) == Ground.Plot);
        var batch = new Batch { Mode = Mode.Waves, Iterations = 2, Bot = Bot.Idle };
        Expect(Results.Simulate(rules, batch, "hard").Value.Report(ReportFormat.Json).Contains("win_rate"));
    }

    static int Main(string[] args)
    {
        fords = args[0];
        int failed = 0;
        foreach (MethodInfo test in typeof(Behaviour).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            try
            {
                test.Invoke(null, null);
                Console.WriteLine("ok   " + test.Name);
            }
            catch (TargetInvocationException thrown)
            {
                Console.WriteLine($"FAIL {test.Name}: {thrown.InnerException}");
                ++failed;
            }
        }
        GC.Collect();
        GC.WaitForPendingFinalizers(); // The tests leave their handles to these.
        return failed;
    }
}
