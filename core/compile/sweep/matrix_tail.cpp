#include "core/compile/rows.h"
#include "core/compile/sweep/tail.h"
#include "core/diagram/tuple_table.h"
#include "core/network/decision_rule.h"

namespace oddscope::compiler {
namespace {

template <typename Number>
class MatrixTail final : public Tail<Number> {
public:
    explicit MatrixTail(const TailSetting<Number>& setting)
        : size_(setting.chain.size(setting.level)), classes_(setting.builder.shape().decisionCount),
          suffixes_(static_cast<std::size_t>(setting.chain.instancesBetween(setting.level, setting.chain.length()))),
          columns_(classes_ == 2 ? (suffixes_ + 31) / 32 * 32 : padded(suffixes_)),
          negativeDecision_(1 - setting.nonNegativeDecision), reducer_(setting.builder, setting.level),
          matrix_(size_ * columns_, Number(0)), scores_(8 * classes_), row_(columns_), bits_(columns_ / 32),
          patterns_(bits_.size(), 0, setting.control) {
        const auto vectors = setting.chain.pullBack(setting.level, setting.chain.length(), setting.chain.emptySuffix());
        for (std::size_t row = 0; row < size_; ++row) {
            std::copy_n(vectors.row(row), suffixes_, matrix_.data() + row * columns_);
        }
    }

    Node resolve(const Number* vector) override {
        if (classes_ != 2) {
            kernels_.winners(vector, matrix_.data(), size_, classes_, columns_, DecisionRule::tyingShare,
                             scores_.data(), row_.data());
            return reducer_.reduce({row_.data(), suffixes_});
        }
        kernels_.signBits(vector, matrix_.data(), size_, columns_, bits_.data());
        const std::uint32_t pattern = patterns_.intern(bits_);
        if (pattern == nodeOfPattern_.size()) {
            for (std::size_t column = 0; column < suffixes_; ++column) {
                row_[column] = negativeDecision_ ^ ((bits_[column / 32] >> (column % 32)) & 1U);
            }
            nodeOfPattern_.push_back(reducer_.reduce({row_.data(), suffixes_}));
        }
        return nodeOfPattern_[pattern];
    }

private:
    const Kernels<Number>& kernels_ = kernels<Number>();
    std::size_t size_;
    std::size_t classes_;
    std::size_t suffixes_;
    std::size_t columns_;
    Node negativeDecision_;
    RowReducer reducer_;
    Buffer<Number> matrix_;
    Buffer<Number> scores_;
    std::vector<Node> row_;
    std::vector<std::uint32_t> bits_;
    TupleTable patterns_;
    std::vector<Node> nodeOfPattern_;
};

} // namespace

template <typename Number>
std::unique_ptr<Tail<Number>> makeMatrixTail(const TailSetting<Number>& setting) {
    return std::make_unique<MatrixTail<Number>>(setting);
}

template std::unique_ptr<Tail<double>> makeMatrixTail(const TailSetting<double>&);
template std::unique_ptr<Tail<Wide>> makeMatrixTail(const TailSetting<Wide>&);

} // namespace oddscope::compiler
