package arcade.internal.lists;

import static arcade.internal.Catalogue.message;

import arcade.kit.lists.Entry;
import arcade.kit.lists.KeptLists;
import arcade.spi.Fault;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A kept list while it is being changed. Each change is saved at once; one that can't be is held,
 * and tried again with the next.
 */
final class OpenList {
  private final KeptLists lists;
  private final List<Edit> unsaved = new ArrayList<>();
  private final Deque<Edit> done = new ArrayDeque<>();
  private Optional<String> name;
  private String failure = "";

  /** A list that has no name yet gets one with its first entry. */
  OpenList(KeptLists lists, Optional<String> name) {
    this.lists = lists;
    this.name = name;
  }

  Optional<String> name() {
    return name;
  }

  /** What is on disk now, with the changes that are not. */
  List<Entry> entries() {
    return withUnsaved(name.map(lists::read).orElse(List.of()));
  }

  /** Why the list on disk lacks a change; empty if it is saved. */
  String failure() {
    return failure;
  }

  /**
   * Makes a change.
   *
   * @throws Fault if the list would be past a limit, and then nothing changes
   */
  void make(Edit edit) {
    KeptLists.checkSize(edit.applyTo(entries()));
    done.push(edit);
    save(edit);
  }

  /** Takes the last change back, and returns where that was made; empty if there is none. */
  OptionalInt undo() {
    if (done.isEmpty()) {
      return OptionalInt.empty();
    }
    Edit last = done.pop();
    save(last.inverse());
    return OptionalInt.of(last.index());
  }

  /** Puts another change in place of the last, in one write. */
  void redo(Edit instead) {
    Edit back = done.element().inverse();
    KeptLists.checkSize(instead.applyTo(back.applyTo(entries())));
    done.pop();
    done.push(instead);
    unsaved.add(back);
    save(instead);
  }

  private void save(Edit edit) {
    unsaved.add(edit);
    try {
      if (name.isPresent()) {
        lists.change(name.get(), this::withUnsaved);
      } else {
        name = Optional.of(lists.create(message("list.unnamed"), withUnsaved(List.of())));
      }
      unsaved.clear();
      failure = "";
    } catch (Fault fault) {
      failure = fault.getMessage();
    }
  }

  private List<Entry> withUnsaved(List<Entry> saved) {
    List<Entry> entries = saved;
    for (Edit edit : unsaved) {
      entries = edit.applyTo(entries);
    }
    return entries;
  }
}
