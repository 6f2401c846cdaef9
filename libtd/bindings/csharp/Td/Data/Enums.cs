// The enumerations of the C API, whose headers say what each value means.
namespace Td
{
    public enum Status
    {
        Ok = 0,
        GameOver = 1,
        Paused = 2,
        OffMap = 3,
        OnPath = 4,
        Unbuildable = 5,
        Occupied = 6,
        NoTower = 7,
        FullHp = 8,
        NotEnoughGold = 9,
        UnknownKind = 10,
        NotAvailable = 11,
        OnCooldown = 12,
        InvalidArgument = 13,
        LimitReached = 14,
        BadFile = 15,
        NewerVersion = 16,
        Io = 17,
        NotEnoughShards = 18,
        AlreadyPaid = 19,
        Cancelled = 20,
        BlocksPath = 21,
        UnknownEnemy = 22,
        OutOfRange = 23,
        NullArgument = 100,
        ShortBuffer = 101,
        OutOfMemory = 102,
        Internal = 103,
    }

    public enum Mode
    {
        Endless = 0,
        Campaign = 1,
        Hosted = 2,
        Waves = 3,
    }

    public enum Pacing
    {
        Frame = 0,
        Fixed = 1,
    }

    public enum State
    {
        Ready = 0,
        Playing = 1,
        GameOver = 2,
        Won = 3,
    }

    public enum Stat
    {
        Regen = 0,
        MaxHp = 1,
        Armor = 2,
        Damage = 3,
        Range = 4,
        Rate = 5,
        Splash = 6,
    }

    public enum Targeting
    {
        First = 0,
        Last = 1,
        Nearest = 2,
        Strongest = 3,
        Weakest = 4,
        Random = 5,
    }

    public enum Rank
    {
        Normal = 0,
        Elite = 1,
        Miniboss = 2,
        Boss = 3,
        FinalBoss = 4,
    }

    public enum StageLength
    {
        Standard = 0,
        Blitz = 1,
    }

    public enum Mood
    {
        BuildUp = 0,
        Spike = 1,
        Recovery = 2,
    }

    public enum CommandType
    {
        Build = 1,
        Upgrade = 2,
        Heal = 3,
        Sell = 4,
        SetTargeting = 5,
        NextRound = 6,
        Pause = 7,
        Resume = 8,
        UseSkill = 9,
        Spawn = 10,
        Grant = 11,
        DamageArea = 12,
        EndGame = 13,
        Promote = 14,
        Rally = 15,
        Affect = 16,
        Remove = 17,
        Boost = 18,
        SetNote = 19,
        Hurry = 20,
    }

    public enum GameEventType
    {
        RoundStarted = 1,
        EnemySpawned = 2,
        TowerHit = 3,
        BossAttacked = 4,
        EnemyLeaked = 5,
        TowerFired = 6,
        AreaDamaged = 7,
        BossChanged = 8,
        EnemyKilled = 9,
        TowerDestroyed = 10,
        TowerBuilt = 11,
        TowerUpgraded = 12,
        TowerHealed = 13,
        TowerSold = 14,
        GameEnded = 15,
        StageTransition = 16,
        ScriptedSpawn = 17,
        ExpBoostChanged = 18,
        GemsDropped = 19,
        LevelGained = 20,
        SkillUsed = 21,
        PermanentReward = 22,
        WaveCleared = 23,
        EnemyRemoved = 24,
        TowerPromoted = 25,
        IncomePaid = 26,
        ProjectileChanged = 27,
        ChainJumped = 28,
        BeamFired = 29,
        ZoneChanged = 30,
        StatusChanged = 31,
        AuraPulsed = 32,
        GuardChanged = 33,
        Hurried = 34,
    }

    public enum BossChange
    {
        Phase = 0,
        Enraged = 1,
        ShieldBroken = 2,
    }

    public enum ProjectileChange
    {
        Launched = 0,
        Hit = 1,
        Ended = 2,
    }

    public enum ZoneChange
    {
        Laid = 0,
        Struck = 1,
        Ended = 2,
    }

    public enum GuardChange
    {
        Engaged = 0,
        Struck = 1,
        Hurt = 2,
        Fell = 3,
        Returned = 4,
    }

    public enum Ground
    {
        OffMap = 0,
        Path = 1,
        Plot = 2,
        Unbuildable = 3,
        Wall = 4,
    }

    public enum KindList
    {
        Towers = 0,
        Enemies = 1,
        Bosses = 2,
        Difficulties = 3,
        Tiers = 4,
        Perks = 5,
        Skills = 6,
        Equipment = 7,
        Statuses = 8,
        Paths = 9,
        Conditions = 10,
    }

    public enum Bot
    {
        Reference = 0,
        Idle = 1,
        Novice = 2,
        Expert = 3,
    }

    public enum ReportFormat
    {
        Json = 0,
        Text = 1,
        Csv = 2,
        Html = 3,
    }
}
