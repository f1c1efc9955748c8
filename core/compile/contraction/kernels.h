#pragma once

#include "core/compile/contraction/number.h"

#include <cstddef>
#include <cstdint>

namespace oddscope::contraction {

/// Rows that a kernel reads whole are padded with zeros to a multiple of the widest vector.
constexpr std::size_t padded(std::size_t count) {
    return (count + 7) / 8 * 8;
}

/// Flags for the signs that occur in a vector.
inline constexpr std::uint32_t somePositive = 1;
inline constexpr std::uint32_t someNegative = 2;

/// The longest vector that Kernels::provenSign() takes.
inline constexpr std::size_t mostEntriesProven = 32;

/// The inner loops of the compiler. "Padded" marks arrays whose rows have a padded length.
template <typename Number>
struct Kernels {
    /// out[rows][columns] = (add ? out : 0) + left[rows][depth] * panel[depth][columns]. `panel` is padded.
    void (*multiply)(const Number* left, std::size_t leftStride, std::size_t rows, std::size_t depth,
                     const Number* panel, std::size_t columns, Number* out, bool add);

    /// out[i] = from[offsets[i]]; `count` is padded.
    void (*gather)(const Number* from, const std::int64_t* offsets, std::size_t count, Number* out);

    /// out[r][c] = from[rowOffsets[r] + columnOffsets[c]]; `columns` is padded. The columns come in runs of `run`
    /// neighbours, which is 1, 2, 4 or 8.
    void (*gatherPanel)(const Number* from, const std::int64_t* rowOffsets, std::size_t rows,
                        const std::int64_t* columnOffsets, std::size_t columns, std::size_t run, Number* out);

    /// out[s][j] = sum over g of weights[s][g][j] * in[g][j], with its sign flags in signs[s]; `width` is padded.
    void (*weigh)(const Number* in, const Number* weights, std::size_t states, std::size_t groups, std::size_t width,
                  Number* out, std::uint32_t* signs);

    /// Bit c is whether vector * matrix[size][columns] is at least 0 in column c; `columns` is a multiple of 32.
    void (*signBits)(const Number* vector, const Number* matrix, std::size_t size, std::size_t columns,
                     std::uint32_t* bits);

    /// For each padded column, the first class whose score reaches `tie` times the best. Row i of the matrix counts
    /// for class i % classes. `scores` is room for 8 numbers per class.
    void (*winners)(const Number* vector, const Number* matrix, std::size_t size, std::size_t classes,
                    std::size_t columns, double tie, Number* scores, std::uint32_t* out);

    /// somePositive or someNegative if vector * t has that sign for every t >= 0 with t[i] >= ratios[i][j] * t[j],
    /// otherwise 0. The vector and `ratios` are padded.
    std::uint32_t (*provenSign)(const Number* vector, const Number* ratios, std::size_t size);
};

/// For double, those for the best instructions that this processor has.
template <typename Number>
const Kernels<Number>& kernels();
template <>
const Kernels<double>& kernels<double>();
template <>
const Kernels<Wide>& kernels<Wide>();

} // namespace oddscope::contraction
