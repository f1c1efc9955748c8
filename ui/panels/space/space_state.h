#pragma once

#include "core/sensitivity/propositions.h"
#include "ui/document/navigation.h"

#include <QObject>
#include <QString>

#include <array>

namespace oddscope::ui {

/// The terms in the order of the axes.
inline constexpr std::array<double ClosedTerms::*, 3> termOfAxis = {&ClosedTerms::x0, &ClosedTerms::p, &ClosedTerms::q};

inline constexpr double lowestLevel = 0.1;
inline constexpr double highestLevel = 10;
/// More would hide each other, and slow the turning down.
inline constexpr std::size_t mostSpaceEntries = 500;

/// An entry of the open network, as a point in the space.
struct SpaceEntry {
    ClosedEntry closed;
    QString description;

    bool operator==(const SpaceEntry&) const = default;
};

/// What the views of the paper's space share.
struct SpaceSettings {
    ClosedCase form;
    ClosedTerms terms{0.15, 0.6, 0.5};
    double level = 1;
    SpaceParts parts;
    int sliceAxis = 0; ///< the term that the slice holds fixed
    std::vector<SpaceEntry> entries;
    int selectedEntry = -1;

    bool operator==(const SpaceSettings&) const = default;
};

class SpaceState : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const SpaceSettings& settings() const { return settings_; }
    template <typename Mutate>
    void change(const Mutate& mutate) {
        const SpaceSettings before = settings_;
        mutate(settings_);
        if (settings_ != before) {
            emit changed();
        }
    }

signals:
    void changed();

private:
    SpaceSettings settings_;
};

} // namespace oddscope::ui
