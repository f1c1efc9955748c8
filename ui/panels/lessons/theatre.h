#pragma once

#include "ui/document/navigation.h"

#include <map>

namespace oddscope::ui {

/// A checkable action or button of some view, which a scene turns on and off by a word. Each is off at first.
struct SceneSwitch {
    const char* word;
    const char* objectName;
};
inline constexpr std::array sceneSwitches = {
    SceneSwitch{"zoom", "zoomFunctionAction"}, SceneSwitch{"whole-range", "wholeRangeAction"},
    SceneSwitch{"log-odds", "logOddsAxisAction"}, SceneSwitch{"formula", "showFormula"},
    SceneSwitch{"textbook", "textbookStyle"}};

/// Which views a scene shows.
struct StageChoice {
    std::vector<View> views;              ///< the first decides the workspace
    bool alone = false;                   ///< every other panel is taken away
    std::map<std::string, bool> switches; ///< by their words

    bool operator==(const StageChoice&) const = default;
};

/// The window as a lesson sees it.
class Theatre {
public:
    virtual ~Theatre() = default;

    /// The first view has been brought up already.
    virtual void arrange(const StageChoice& choice) = 0;
    /// Brings the panels back, and sets the switches as they were before any scene.
    virtual void giveBack() = 0;
    /// What is on screen now.
    virtual StageChoice arrangement() const = 0;
};

} // namespace oddscope::ui
