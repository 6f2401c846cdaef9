using System.Collections.Generic;
using Td;
using UnityEngine;

public class Battlefield : MonoBehaviour
{
    public TextAsset rulesFile;
    public Transform enemyPrefab;

    readonly Dictionary<ulong, Transform> bodies = new Dictionary<ulong, Transform>();

    // Buttons call Game.Check for a price, and Game.Apply to act.
    public Game Game { get; private set; }

    void Start()
    {
        using (Rules rules = Rules.Load(rulesFile.text).Value)
        {
            Game = Game.Create(rules, new Setup { Mode = Mode.Waves }).Value;
        }
    }

    void Update()
    {
        Game.Step(Time.deltaTime);
        foreach (GameEvent happened in Game.Events)
        {
            switch (happened.Type)
            {
                case GameEventType.EnemySpawned:
                    bodies[happened.Enemy] = Instantiate(enemyPrefab);
                    break;
                case GameEventType.EnemyKilled:
                case GameEventType.EnemyLeaked:
                case GameEventType.EnemyRemoved:
                    Destroy(bodies[happened.Enemy].gameObject);
                    bodies.Remove(happened.Enemy);
                    break;
            }
        }
        foreach (Enemy enemy in Game.Enemies)
        {
            bodies[enemy.Id].position = new Vector3((float)enemy.X, 0, -(float)enemy.Y);
        }
    }

    void OnDestroy() => Game?.Dispose();
}
