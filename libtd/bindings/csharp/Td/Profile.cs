using System;
using static Td.Interop;
using static Td.Native;

namespace Td
{
    /// <summary>What a commander keeps between battles. Use it on one thread at a time.</summary>
    public sealed class Profile : Handle
    {
        private Profile(IntPtr made) : base(made) { }

        /// <summary>A commander who has just reached a level, with what is usual there.</summary>
        public static Result<Profile> Create(Rules rules, int level = 1) =>
            Make((out IntPtr made, ref Text why) =>
                td_profile_create(Given(rules, nameof(rules)), level, out made, ref why), made => new Profile(made));

        public static Result<Profile> Load(Rules rules, string json)
        {
            byte[] bytes = Bytes(json, nameof(json));
            return Make((out IntPtr made, ref Text why) =>
                td_profile_load(Given(rules, nameof(rules)), bytes, Length(bytes), out made, ref why),
                made => new Profile(made));
        }

        public string Save() => Read((ref Text json) => td_profile_save(this, ref json));

        public ProfileInfo Info
        {
            get
            {
                ProfileInfo info;
                Require(td_profile_get_info(this, out info, Size<ProfileInfo>.Bytes));
                return info;
            }
        }

        /// <summary>An entry for each of KindList.Perks.</summary>
        public Perk[] Perks() =>
            List((ref Perk a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_profile_get_perks(this, ref a, size, room, out n));

        public Piece[] Equipment() =>
            List((ref Piece a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_profile_get_equipment(this, ref a, size, room, out n));

        /// <summary>The named ones that were beaten.</summary>
        public int[] Bosses() =>
            List((ref int a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_profile_get_bosses(this, ref a, room, out n));

        /// <summary>The most won at each level, from the first.</summary>
        public int[] Stars() =>
            List((ref int a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_profile_get_stars(this, ref a, room, out n));

        public Fame[] HallOfFame() =>
            List((ref Fame a, UIntPtr size, UIntPtr room, out UIntPtr n) =>
                td_profile_get_fame(this, ref a, size, room, out n));

        public Status BuyPerk(int perk)
        {
            var why = new Text();
            return td_profile_buy_perk(this, perk, ref why);
        }

        public Status Equip(int piece, bool on = true)
        {
            var why = new Text();
            return td_profile_equip(this, piece, on ? 1 : 0, ref why);
        }

        /// <summary>Pays a finished battle into the profile, once.</summary>
        public Status Settle(Game game, out Settlement settlement)
        {
            var why = new Text();
            settlement = new Settlement();
            return td_profile_settle(this, Given(game, nameof(game)), out settlement, Size<Settlement>.Bytes, ref why);
        }

        protected override bool ReleaseHandle()
        {
            td_profile_free(handle);
            return true;
        }
    }
}
