#pragma once

#include "core/base/message.h"

#include <stdexcept>
#include <utility>

namespace oddscope {

/// Anything that the user can cause and should be told about. `what()` is the whole English text.
class Error : public std::runtime_error {
public:
    explicit Error(Message cause) : std::runtime_error(cause.text()), cause_(std::move(cause)) {}
    const Message& cause() const { return cause_; }

protected:
    Error(const std::string& text, Message cause) : std::runtime_error(text), cause_(std::move(cause)) {}

private:
    Message cause_;
};

/// Bad input or usage.
class InputError : public Error {
public:
    using Error::Error;
};

/// A place in a file. Lines and columns count from 1; 0 means unknown.
struct Place {
    std::string file;
    int line = 0;
    int column = 0;

    /// "file:line:column", less what is unknown.
    std::string text() const;
};

/// Bad input at a place in a file, or a file that cannot be read or written.
class FileError : public InputError {
public:
    FileError(Place place, const Message& cause);
    const Place& place() const { return place_; }

private:
    Place place_;
};

/// Something doubtful in a file that did not stop the work.
struct Warning {
    Place place;
    Message cause;

    std::string text() const;
};

/// A limit on time, memory or size was reached. The input itself may be fine.
class LimitError : public Error {
public:
    explicit LimitError(const Message& cause, Message advice = {}, std::vector<int> variablesToDrop = {});
    /// What to try next; its pattern is empty when there is nothing to suggest.
    const Message& advice() const { return advice_; }
    /// The features that the advice names, as indices into the network's variables.
    const std::vector<int>& variablesToDrop() const { return variablesToDrop_; }

private:
    Message advice_;
    std::vector<int> variablesToDrop_;
};

/// Thrown by Control::check() once the work is no longer wanted.
class Cancelled : public Error {
public:
    Cancelled() : Error(message("Cancelled.")) {}
};

} // namespace oddscope
