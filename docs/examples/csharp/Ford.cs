// The tutorial's game and plan, in C#. Usage: Ford.exe RULES [RECORDING]
using System;
using System.IO;
using Td;

static class Ford
{
    static int Main(string[] args)
    {
        Result<Rules> loaded = Rules.LoadFolder(args.Length > 0 ? args[0] : "rules");
        if (!loaded.Ok)
        {
            Console.Error.WriteLine(loaded.Reason);
            return 2;
        }
        using (Rules rules = loaded.Value)
        using (Game game = Game.Create(rules, new Setup { Mode = Mode.Waves }).Value)
        {
            int bow = rules.Find(KindList.Towers, "bow");
            int frost = rules.Find(KindList.Towers, "frost");
            int storm = rules.Find(KindList.Towers, "storm");
            Command[] plan =
            {
                Command.Build(bow, 3, 4), Command.Build(bow, 3, 6), Command.Build(frost, 2, 6),
                Command.NextRound, Command.Promote(3, 4, storm), Command.Promote(3, 6, storm),
            };

            game.Record();
            for (int done = 0; !game.Info.Over && game.Info.Time < 600; game.Tick())
            {
                if (done < plan.Length && game.Apply(plan[done]) == Status.Ok) ++done;
            }
            if (args.Length > 1) File.WriteAllText(args[1], game.Script());

            GameInfo end = game.Info;
            Console.WriteLine($"{end.State.ToString().ToLowerInvariant()} with {end.Lives} lives, hash {game.Hash():x}");
            return end.State == State.Won ? 0 : 1;
        }
    }
}
