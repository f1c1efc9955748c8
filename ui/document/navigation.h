#pragma once

#include "core/network/project.h"
#include "core/sensitivity/closed_forms.h"
#include "ui/document/pointing.h"
#include "ui/document/setting.h"

#include <array>

namespace oddscope::ui {

/// A page or a panel that can be brought up from anywhere.
enum class View {
    Start,
    Model,
    Explain,
    Verify,
    Sensitivity,
    Cases,
    Classifier,
    SufficientReasons,
    McExplanations,
    ContrastiveReasons,
    Properties,
    Rules,
    Bias,
    Robustness,
    Compare,
    AlgorithmSteps,
    AlgorithmOrder,
    Blocks,
    Subclassifier,
    Interval,
    Families,
    Entries,
    Tornado,
    Tuning,
    Function,
    SpaceFigure,
    SpacePoint,
    SpaceValue,
    SpaceShares,
    SpaceExperiment,
    Diagram,
    Why,
    NextTests,
    Instance,
    Tables,
    TwoEntries,
    ShadedNetwork,
    ExplainedNetwork,
    Confusion,
    Threshold,
    Calibration,
    CaseRisks,
};

inline bool showsTheSpace(View view) {
    return view >= View::SpaceFigure && view <= View::SpaceExperiment;
}

struct ViewName {
    View view;
    const char* objectName; ///< of its widget
    const char* word;       ///< what a lesson calls it; null where lessons cannot
};

/// In the order of the enumeration.
std::span<const ViewName> viewNames();

/// The explanation to select, once its list has come.
struct ExplanationChoice {
    Highlight::Kind kind = Highlight::Kind::None;
    int place = 0; ///< from 1 in its list; 0 for a card of the Why view
    bool operator==(const ExplanationChoice&) const = default;
};

struct SpaceParts {
    bool surface = true;
    bool plane = true;
    bool region = true;
    bool slice = false;
    bool entries = true;
    bool operator==(const SpaceParts&) const = default;
};

struct SpacePartName {
    const char* word;
    bool SpaceParts::* shown;
};
inline constexpr std::array<SpacePartName, 5> spacePartNames = {{{"surface", &SpaceParts::surface},
                                                                 {"plane", &SpaceParts::plane},
                                                                 {"region", &SpaceParts::region},
                                                                 {"slice", &SpaceParts::slice},
                                                                 {"entries", &SpaceParts::entries}}};

/// How to show the paper's space. Without a case or a point, the present one stays.
struct SpaceChoice {
    std::optional<ClosedCase> form = ClosedCase();
    std::optional<ClosedTerms> point;
    double level = 1;
    SpaceParts parts;
    std::optional<std::array<double, 2>> camera; ///< azimuth and elevation; nothing for each plot's own
    bool randomTarget = false;                   ///< of the experiment
    bool operator==(const SpaceChoice&) const = default;
};

/// Where the Algorithm workspace stands.
struct AlgorithmChoice {
    int step = 1;                      ///< of either stepper, from 1; one past its end means the last
    int block = 0;                     ///< from 1; 0 leaves it to the workspace
    std::optional<double> coefficient; ///< to try in place of the subclassifier's own
    bool operator==(const AlgorithmChoice&) const = default;
};

/// What panels and lessons ask of the window, without knowing it or each other.
class Navigation : public QObject {
    Q_OBJECT

public:
    void show(View view) { emit showRequested(view); }
    /// Opens a file or resource once the user has agreed to leave this project, and then calls `opened`.
    void open(const QString& path, const std::function<void()>& opened = {}) { emit openRequested(path, opened); }
    /// The same for a project that has no file yet.
    void replace(const Project& project, const std::function<void()>& opened = {}) {
        emit replaceRequested(project, opened);
    }
    /// A passing line in the status bar.
    void announce(const QString& text) { emit announced(text); }

    Setting<ExplanationChoice> explanation;
    Setting<SpaceChoice> space;
    Setting<AlgorithmChoice> algorithm;

signals:
    void showRequested(oddscope::ui::View view);
    void openRequested(const QString& path, const std::function<void()>& opened);
    void replaceRequested(const oddscope::Project& project, const std::function<void()>& opened);
    void announced(const QString& text);
};

} // namespace oddscope::ui
