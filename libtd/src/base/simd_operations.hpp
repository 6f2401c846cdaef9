// What kernels are made of, besides arithmetic, comparisons and `mask ? a : b`. This is all that
// differs between processors.

struct Simd {};
inline constexpr std::size_t width = TD_WIDTH;

#if TD_WIDTH == 1

using Doubles = double;
using Words = std::uint64_t;
using Mask = int;

TD_KERNEL Doubles load(const double* from) { return *from; }
TD_KERNEL Words load(const std::uint64_t* from) { return *from; }
TD_KERNEL void store(double* to, Doubles values) { *to = values; }
TD_KERNEL void store(std::uint64_t* to, Words values) { *to = values; }
TD_KERNEL std::uint64_t bits_of(Mask mask) { return mask != 0 ? 1 : 0; }
TD_KERNEL Mask shares_bit(Words words, std::uint64_t set) { return (words & set) != 0 ? 1 : 0; }
TD_KERNEL Doubles gather(const double* from, const std::uint32_t* at) { return from[*at]; }
TD_KERNEL void store_whole(std::int32_t* to, Doubles values) {
    *to = static_cast<std::int32_t>(values);
}
TD_KERNEL Words as_words(Mask mask) { return mask != 0 ? ~Words{0} : 0; }

#else

using Doubles [[gnu::vector_size(8 * TD_WIDTH)]] = double;
using Words [[gnu::vector_size(8 * TD_WIDTH)]] = std::uint64_t;
using Mask = decltype(Doubles{} < 0);
using UnalignedDoubles [[gnu::aligned(8)]] = Doubles;
using UnalignedWords [[gnu::aligned(8)]] = Words;

TD_KERNEL Doubles load(const double* from) {
    return *reinterpret_cast<const UnalignedDoubles*>(from);
}
TD_KERNEL Words load(const std::uint64_t* from) {
    return *reinterpret_cast<const UnalignedWords*>(from);
}
TD_KERNEL void store(double* to, Doubles values) {
    *reinterpret_cast<UnalignedDoubles*>(to) = values;
}
TD_KERNEL void store(std::uint64_t* to, Words values) {
    *reinterpret_cast<UnalignedWords*>(to) = values;
}

TD_KERNEL Doubles gather(const double* from, const std::uint32_t* at) {
#if TD_WIDTH == 4
    return Doubles{from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
#else
    return Doubles{from[at[0]], from[at[1]]};
#endif
}

// Rounds towards 0.
TD_KERNEL void store_whole(std::int32_t* to, Doubles values) {
    using Wholes [[gnu::vector_size(4 * TD_WIDTH)]] = std::int32_t;
    const Wholes wholes = __builtin_convertvector(values, Wholes);
    std::memcpy(to, &wholes, sizeof wholes);
}

// A bit for each element that is true.
TD_KERNEL std::uint64_t bits_of(Mask mask) {
#if TD_WIDTH == 4
    return static_cast<unsigned>(__builtin_ia32_movmskpd256(reinterpret_cast<Doubles>(mask)));
#elif defined(__SSE2__)
    return static_cast<unsigned>(__builtin_ia32_movmskpd(reinterpret_cast<Doubles>(mask)));
#else
    return static_cast<std::uint64_t>((mask[0] & 1) | (mask[1] & 2));
#endif
}

TD_KERNEL Mask shares_bit(Words words, std::uint64_t set) {
    return reinterpret_cast<Mask>((words & set) != 0);
}

TD_KERNEL Words as_words(Mask mask) { return reinterpret_cast<Words>(mask); }

#endif

TD_KERNEL Doubles splat(double value) { return value - Doubles{}; }

// Both give `b` if `a` is a NaN. GCC does not always see x86's own instructions in the plain form.
#if TD_WIDTH == 4
TD_KERNEL Doubles min(Doubles a, Doubles b) { return __builtin_ia32_minpd256(a, b); }
TD_KERNEL Doubles max(Doubles a, Doubles b) { return __builtin_ia32_maxpd256(a, b); }
#elif TD_WIDTH == 2 && defined(__SSE2__)
TD_KERNEL Doubles min(Doubles a, Doubles b) { return __builtin_ia32_minpd(a, b); }
TD_KERNEL Doubles max(Doubles a, Doubles b) { return __builtin_ia32_maxpd(a, b); }
#else
TD_KERNEL Doubles min(Doubles a, Doubles b) { return a < b ? a : b; }
TD_KERNEL Doubles max(Doubles a, Doubles b) { return a > b ? a : b; }
#endif

TD_KERNEL Words as_words(Doubles values) { return __builtin_bit_cast(Words, values); }
TD_KERNEL Doubles as_doubles(Words words) { return __builtin_bit_cast(Doubles, words); }

// The others become 0.
TD_KERNEL Doubles only_where(Mask mask, Doubles values) {
    return as_doubles(as_words(mask) & as_words(values));
}

TD_KERNEL Doubles nan_where(Mask mask, Doubles values) {
    return as_doubles(as_words(mask) | as_words(values));
}

TD_KERNEL Doubles nan_unless(Mask mask, Doubles values) {
    return as_doubles(~as_words(mask) | as_words(values));
}

// None may be -0.
TD_KERNEL Doubles if_negative(Doubles values, Doubles otherwise) {
#if TD_WIDTH == 4
    return __builtin_ia32_blendvpd256(otherwise, values, values);
#else
    return values < 0 ? values : otherwise;
#endif
}

// A bit for each element whose sign is set.
TD_KERNEL std::uint64_t signs_of(Doubles values) {
#if TD_WIDTH > 1 && defined(__SSE2__)
    return bits_of(reinterpret_cast<Mask>(values)); // x86 reads only the signs.
#else
    return bits_of(shares_bit(as_words(values), single_bit(word_bits - 1)));
#endif
}

TD_KERNEL double least_of(Doubles values) {
#if TD_WIDTH == 4
    values = min(values, Doubles{values[2], values[3], values[0], values[1]});
    return min(values, Doubles{values[1], values[0], values[3], values[2]})[0];
#elif TD_WIDTH == 2
    return std::min(values[0], values[1]);
#else
    return values;
#endif
}

TD_KERNEL double greatest_of(Doubles values) { return -least_of(-values); }

TD_KERNEL Doubles distances_squared(const double* x, const double* y, double to_x, double to_y) {
    const Doubles dx = load(x) - to_x;
    const Doubles dy = load(y) - to_y;
    return dx * dx + dy * dy;
}
