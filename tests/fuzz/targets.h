#pragma once

#include "core/formats/files.h"

#include <functional>
#include <map>
#include <stdexcept>

namespace oddscope::testing {

/// Reads any bytes, and returns false where the reader refuses them. Throws if what it accepted is not sound.
using FuzzTarget = std::function<bool(std::string_view bytes)>;

const std::map<std::string, FuzzTarget>& fuzzTargets();

enum class TableKind { Csv, Arff, Xlsx };

/// Unpacks, decodes and recognises a network, while fuzzParser() goes straight to one parser.
bool fuzzFile(std::string_view bytes);
bool fuzzParser(Format format, std::string_view bytes);
/// Follows a table as far as the states that its columns would get.
bool fuzzTable(TableKind kind, std::string_view bytes);
bool fuzzLesson(std::string_view bytes);
bool fuzzAnswers(std::string_view bytes);

inline void require(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

} // namespace oddscope::testing
