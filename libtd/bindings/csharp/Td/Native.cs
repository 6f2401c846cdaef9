// The functions of the C API. An array goes by a ref to its first item, which pins it and copies nothing.
using System;
using System.Runtime.InteropServices;

namespace Td
{
    internal static class Native
    {
#if TD_STATIC || ((UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR)
        private const string Library = "__Internal";
#else
        private const string Library = "td_c";
#endif
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int td_version();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr td_status_name(Status status);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr td_status_message(Status status);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_create(
            Rules rules, ref Setup setup, UIntPtr size, out IntPtr game, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_copy(Game game, out IntPtr copy);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_fork(Game game, ulong seed, out IntPtr copy);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void td_game_free(IntPtr game);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_step(Game game, double dt, double speed, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_tick(Game game);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_info(Game game, out GameInfo info, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_hash(Game game, out ulong hash);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_note(Game game, ref Text note);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_save(Game game, ref Text json);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_load(
            Rules rules, byte[] json, UIntPtr length, out IntPtr game, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_actions(
            Game game, ref Command commands, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_legal(
            Game game, ref byte legal, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_battle(Game game, out Battle battle, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_skill(Game game, int kind, out Skill skill, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_outcome(Game game, out Outcome outcome, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_arena(
            Rules rules, int level, out IntPtr arena, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_arena(Game game, out IntPtr arena);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_conditions(
            Rules rules, int level, ref int conditions, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_profile_create(
            Rules rules, int level, out IntPtr profile, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_profile_load(
            Rules rules, byte[] json, UIntPtr length, out IntPtr profile, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_profile_save(Profile profile, ref Text json);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void td_profile_free(IntPtr profile);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_profile_get_info(Profile profile, out ProfileInfo info, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_profile_get_perks(
            Profile profile, ref Perk perks, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_profile_get_equipment(
            Profile profile, ref Piece pieces, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_profile_get_bosses(
            Profile profile, ref int bosses, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_profile_get_stars(
            Profile profile, ref int stars, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_profile_get_fame(
            Profile profile, ref Fame entries, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_profile_buy_perk(Profile profile, int perk, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_profile_equip(Profile profile, int piece, int on, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_profile_settle(
            Profile profile, Game game, out Settlement settlement, UIntPtr size, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_apply(Game game, ref Command command, UIntPtr size, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_check(
            Game game, ref Command command, UIntPtr commandSize, out Quote quote, UIntPtr quoteSize);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_preview(
            Game game, ref Command command, UIntPtr commandSize, out TowerStats stats, UIntPtr statsSize);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_statuses(
            Game game, ulong enemy, ref EnemyStatus statuses, UIntPtr size, UIntPtr capacity,
            out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_projectiles(
            Game game, ref Projectile projectiles, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_zones(
            Game game, ref Zone zones, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_guards(
            Game game, ref Guard guards, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_events(
            Game game, ref GameEvent events, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_set_events(Game game, int on);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_terrain(Rules rules, int row, int col, out Ground terrain);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_paths(
            Rules rules, ref PathSpec paths, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_points(
            Rules rules, int path, ref Point points, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_place(
            Rules rules, int path, double progress, out Place place, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_route(
            Game game, int path, ref Point points, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_load(
            ref Source sources, UIntPtr count, out IntPtr rules, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_load_folder(byte[] folder, out IntPtr rules, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void td_rules_free(IntPtr rules);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_info(Rules rules, out RulesInfo info, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_kinds(
            Rules rules, KindList list, ref KindData kinds, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_find(Rules rules, KindList list, byte[] name, out int kind);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_find_damage_type(Rules rules, byte[] name, out int type);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_path(
            Rules rules, ref Cell cells, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_plots(
            Rules rules, ref Cell cells, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_speeds(
            Rules rules, ref double speeds, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_round(
            Rules rules, int round, byte[] difficulty, ref RoundGroup groups, UIntPtr size,
            UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_record(Game game);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_script(Game game, ref Text json);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_script_run(
            Rules rules, byte[] json, UIntPtr length, out IntPtr game, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_script_open(
            Rules rules, byte[] json, UIntPtr length, out IntPtr replay, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_play_frame(Game replay);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_seek(Game replay, long frame);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_playback(Game replay, out Playback playback, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_simulate(
            Rules rules, ref Batch batch, UIntPtr size, out IntPtr results, ref Text why);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void td_results_free(IntPtr results);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_results_get_report(
            Results results, ReportFormat format, ref Text report);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_towers(
            Rules rules, ref TowerSpec towers, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_promotions(
            Rules rules, int tower, ref Promotion promotions, UIntPtr size, UIntPtr capacity,
            out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_hits(
            Rules rules, int tower, ref IntPtr traits, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_enemies(
            Rules rules, ref EnemySpec enemies, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_traits(
            Rules rules, int enemy, ref IntPtr traits, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_statuses(
            Rules rules, ref StatusSpec statuses, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_waves(
            Rules rules, ref WaveSpec waves, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_groups(
            Rules rules, int wave, ref WaveGroup groups, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_rules_get_group_paths(
            Rules rules, int wave, int group, ref int paths, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_towers(
            Game game, ref Tower towers, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_tower(
            Game game, int row, int col, out Tower tower, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_find_tower(Game game, ulong id, out Tower tower, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_tower_stats(
            Game game, int row, int col, out TowerStats stats, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_enemies(
            Game game, ref Enemy enemies, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_find_enemy(Game game, ulong id, out Enemy enemy, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status td_game_get_boss(Game game, out Boss boss, UIntPtr size);
    }
}
