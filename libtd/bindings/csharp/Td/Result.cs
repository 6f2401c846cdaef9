using System;

namespace Td
{
    /// <summary>A value, or the reason why there is none.</summary>
    public struct Result<T> where T : class
    {
        private readonly T value;

        internal Result(T value, Status status, string reason)
        {
            this.value = value;
            Status = status;
            Reason = reason;
        }

        public bool Ok => value != null;
        public Status Status { get; }
        /// <summary>English text for people. With a value, any warnings, one a line.</summary>
        public string Reason { get; }
        /// <summary>Throws, with the reason, if there is none.</summary>
        public T Value => value ?? throw new InvalidOperationException(Reason);
    }

    public static class Statuses
    {
        /// <summary>As files spell it, such as "not_enough_gold".</summary>
        public static string Name(this Status status) => Interop.Decode(Native.td_status_name(status));

        /// <summary>As an English sentence.</summary>
        public static string Message(this Status status) => Interop.Decode(Native.td_status_message(status));
    }
}
