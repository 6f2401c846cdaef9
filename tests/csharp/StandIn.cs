// As much of Unity as the guide's component uses, and a host that plays the tutorial's game through it.
using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using Td;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }
    }

    public class Transform
    {
        public Vector3 position;
        public Transform gameObject => this;
    }

    public class TextAsset
    {
        public string text;
    }

    public static class Time
    {
        public static float deltaTime => 1f / 50;
    }

    public class MonoBehaviour
    {
        public readonly HashSet<Transform> Scene = new HashSet<Transform>();

        protected Transform Instantiate(Transform prefab)
        {
            var made = new Transform();
            Scene.Add(made);
            return made;
        }

        protected void Destroy(Transform body) => Scene.Remove(body);
    }
}

static class StandIn
{
    static int Main(string[] args)
    {
        var field = new Battlefield { rulesFile = new UnityEngine.TextAsset { text = File.ReadAllText(args[0]) } };
        Action<string> send = message =>
            typeof(Battlefield).GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(field, null);
        send("Start");
        Game game = field.Game;
        Command[] plan =
        {
            Command.Build(0, 3, 4), Command.Build(0, 3, 6), Command.Build(2, 2, 6),
            Command.NextRound, Command.Promote(3, 4, 1), Command.Promote(3, 6, 1),
        };
        int most = 0;
        for (int done = 0; !game.Info.Over && game.Info.Time < 600;)
        {
            if (done < plan.Length && game.Apply(plan[done]) == Status.Ok) ++done;
            send("Update");
            if (field.Scene.Count != game.Info.Enemies) return 1;
            most = Math.Max(most, field.Scene.Count);
        }
        Console.WriteLine($"{game.Info.State}, with up to {most} bodies");
        send("OnDestroy");
        return game.IsClosed ? 0 : 1;
    }
}
