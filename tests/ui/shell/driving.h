#pragma once

#include "tests/support/networks.h"
#include "tests/ui/support/harness.h"

#include <QAbstractButton>
#include <QAction>
#include <QTest>

#include <array>

namespace oddscope::testing {

/// What the tests of the main window share.

inline constexpr std::array workspaces = {"model", "explain", "verify", "sensitivity", "cases", "algorithm"};

inline void click(TestWindow& app, const QString& button) {
    QTest::mouseClick(app.find<QAbstractButton>(button), Qt::LeftButton);
}

inline void trigger(TestWindow& app, const QString& action) {
    app.find<QAction>(action)->trigger();
    settle();
}

inline void setThreshold(ui::Document& document, double threshold) {
    document.edit("Threshold", [threshold](Project& project) { project.classifier.threshold = threshold; });
}

/// Its diagram has millions of nodes, so no machine has compiled it before a test can interrupt.
inline Project slowProject() {
    const RandomCase family = naiveFamily(48);
    return makeProject(family.network, family.classifier);
}

} // namespace oddscope::testing
