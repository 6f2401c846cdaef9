using System;
using static Td.Interop;
using static Td.Native;

namespace Td
{
    /// <summary>What the balance simulator found.</summary>
    public sealed class Results : Handle
    {
        private Results(IntPtr made) : base(made) { }

        /// <summary>Plays a batch with bots, and returns when it is done.</summary>
        public static Result<Results> Simulate(Rules rules, Batch batch, string difficulty = null)
        {
            using (var pins = new Pins())
            {
                batch.difficulty.Address = pins.Add(difficulty, nameof(difficulty));
                return Make((out IntPtr made, ref Text why) =>
                    td_simulate(Given(rules, nameof(rules)), ref batch, Size<Batch>.Bytes, out made, ref why),
                    made => new Results(made));
            }
        }

        public string Report(ReportFormat format) =>
            Read((ref Text text) => td_results_get_report(this, format, ref text));

        protected override bool ReleaseHandle()
        {
            td_results_free(handle);
            return true;
        }
    }
}
