//! Routes input to the editor's page, carries out its commands, and takes the host's replies.

use super::canvas::Canvas;
use super::canvas_view;
use super::command::Command;
use super::dialog::{Answer, Dialog, Question};
use super::help::EditorHelpScreen;
use super::level_list::LevelList;
use super::playtest::PlaytestScreen;
use super::work::Work;
use crate::editor::{Document, Sheet, Trial};
use crate::input::{Key, PointerPhase};
use crate::scene::{Scene, palette};
use crate::shell::context::Context;
use crate::shell::editing::{EditorReply, EditorRequest, OpenSet, Sharing};
use crate::shell::input_gate::QUIT_KEY;
use crate::shell::request::Request;
use crate::shell::screen::{Screen, Transition};
use crate::ui::UiEvent;

pub struct EditorScreen {
    work: Work,
    canvas: Canvas,
    /// It covers the canvas, and a dialog covers both.
    list: Option<LevelList>,
    dialog: Option<Dialog>,
    /// The name that the latest save asked for.
    wanted_name: Option<String>,
    /// What is waiting for the set to be saved.
    after_save: Option<Command>,
}

impl EditorScreen {
    /// Opens on a set of the selected mode.
    pub fn open(set: OpenSet, context: &mut Context) -> Transition {
        let Some(library) = context.selection.mode.library() else { return Transition::Stay };
        context.notice = None;
        Transition::push(Self {
            work: Work::new(library, set),
            canvas: Canvas::new(library.format),
            list: None,
            dialog: None,
            wanted_name: None,
            after_save: None,
        })
    }

    fn execute(&mut self, command: Command, context: &mut Context) -> Transition {
        let Self { work, canvas, .. } = self;
        canvas.lift(work);
        let sheet = work.history.sheet().clone();
        match command {
            Command::Use(tool) => canvas.take_tool(tool, work),
            Command::ShowLayer(layer) => {
                canvas.palette.layer = layer;
                canvas.choose(canvas.palette.beside([0, 0]), work);
            }
            Command::Choose(index) => canvas.choose(index, work),
            Command::Mirror => canvas.next_mirror(work),
            Command::Undo if !work.history.undo() => work.say("Nothing to undo.", palette::TEXT),
            Command::Redo if !work.history.redo() => work.say("Nothing to redo.", palette::TEXT),
            Command::Undo | Command::Redo => {}
            Command::Play if (work.format().hash)(&sheet).is_none() => {
                work.say(Trial::NOTHING_TO_BREAK, palette::ORANGE);
            }
            Command::Play => {
                let levels = vec![work.history.record().clone()];
                let level = Document { levels, ..Document::default() };
                return PlaytestScreen::of_level(&work.status.name, &level, context);
            }
            Command::Try => {
                work.say("The autopilot is trying it...", palette::TEXT);
                let seed = context.entropy.bits();
                ask_host(EditorRequest::Try(Box::new(sheet), seed), context);
            }
            Command::Help => return Transition::push(EditorHelpScreen::new()),
            Command::ShowLevels => self.list = Some(LevelList::new()),
            Command::ShowCanvas => self.list = None,
            Command::GoTo(level) => {
                work.history.go_to(level);
                canvas.marked.clear();
            }
            Command::Add => work.insert(&Sheet::new(b"", &sheet.author)),
            Command::Copy => work.insert(&sheet),
            Command::Delete => {
                work.history.delete();
                work.say("Deleted. UNDO brings it back.", palette::TEXT);
            }
            Command::Reorder(step) => work.history.reorder(step),
            Command::Rename => self.ask(Question::Names),
            Command::Save if !work.status.needs_name => self.save(None, false, context),
            Command::Save | Command::SaveAs => self.ask(Question::SetName),
            Command::Publish if work.is_changed || work.status.needs_name => {
                return self.save_before(command, context);
            }
            Command::Publish => ask_host(EditorRequest::Publish, context),
            Command::Withdraw => ask_host(EditorRequest::Withdraw, context),
            Command::DeleteSet => self.ask(Question::DeleteSet),
            Command::Back if work.is_changed => self.ask(Question::Leave),
            Command::Back => return Transition::Pop,
        }
        Transition::Stay
    }

    fn ask(&mut self, question: Question) {
        self.dialog = Some(Dialog::new(question, &self.work));
    }

    fn save(&mut self, name: Option<String>, overwrite: bool, context: &mut Context) {
        self.wanted_name.clone_from(&name);
        let document = self.work.history.document().clone();
        ask_host(EditorRequest::Save { document, name, overwrite }, context);
    }

    fn save_before(&mut self, command: Command, context: &mut Context) -> Transition {
        self.after_save = Some(command);
        self.execute(Command::Save, context)
    }

    fn answer(&mut self, dialog: Dialog, answer: Answer, context: &mut Context) -> Transition {
        match (dialog.question.clone(), answer) {
            (Question::Names, Answer::Yes) => {
                let (typed, shown) = (dialog.texts(), self.work.history.sheet().names());
                self.work.edit(&mut |sheet| {
                    // A name that was left alone keeps its bytes, whatever their encoding.
                    for ((name, typed), shown) in
                        [&mut sheet.title, &mut sheet.author].into_iter().zip(&typed).zip(&shown)
                    {
                        if typed != shown.trim() {
                            *name = typed.as_bytes().to_vec();
                        }
                    }
                });
                self.work.history.end_stroke();
            }
            (Question::SetName, Answer::Yes) => {
                self.save(dialog.texts().pop(), false, context);
                // It stays, in case the name is refused.
                self.dialog = Some(dialog);
            }
            (Question::Overwrite(name), Answer::Yes) => self.save(name, true, context),
            (Question::Leave, Answer::Yes) => return self.save_before(Command::Back, context),
            (Question::DeleteSet, Answer::Yes) => ask_host(EditorRequest::Delete, context),
            (_, Answer::SaveAs) => self.ask(Question::SetName),
            (_, Answer::Later) => return Transition::Pop,
            (_, Answer::Discard) => {
                context.requests.push(Request::KeepDraft(None));
                return Transition::Pop;
            }
            (_, Answer::Cancel | Answer::Field(_)) => self.after_save = None,
        }
        Transition::Stay
    }
}

fn ask_host(request: EditorRequest, context: &mut Context) {
    context.request_and_wait(Request::Editor(request));
}

impl Screen for EditorScreen {
    fn handle(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        if matches!(
            event,
            UiEvent::Key(..) | UiEvent::Text(_) | UiEvent::Pointer(PointerPhase::Press, _)
        ) {
            (self.work.message, context.notice) = (None, None);
        }
        let transition = if let Some(dialog) = &mut self.dialog {
            let answer = dialog.handle(event, &self.work, context);
            let answered = answer.and_then(|answer| Some((self.dialog.take()?, answer)));
            answered.map(|(dialog, answer)| self.answer(dialog, answer, context))
        } else {
            let command = match &mut self.list {
                Some(list) => list.handle(event, &self.work, context),
                None => self.canvas.handle(event, &mut self.work, context),
            };
            command.map(|command| self.execute(command, context))
        };
        if self.work.keep_draft(context) {
            self.canvas.marked.clear();
        }
        transition.unwrap_or(Transition::Stay)
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        match (&self.dialog, &self.list) {
            (Some(dialog), _) => dialog.draw(&self.work, context, scene),
            (None, Some(list)) => list.draw(&self.work, context, scene),
            (None, None) => canvas_view::draw(&self.canvas, &self.work, context, scene),
        }
    }

    fn takes_text(&self) -> bool {
        self.dialog.as_ref().is_some_and(Dialog::takes_text)
    }

    fn captures(&self, key: Key, _context: &Context) -> bool {
        key != QUIT_KEY
    }

    fn on_editor_reply(&mut self, reply: EditorReply, context: &mut Context) -> Transition {
        let work = &mut self.work;
        match reply {
            EditorReply::Saved(status) => {
                work.on_saved(status);
                self.dialog = None;
                context.saved_set = Some(work.status.name.clone());
                if let Some(command) = self.after_save.take() {
                    return self.execute(command, context);
                }
            }
            EditorReply::Conflict => self.ask(Question::Overwrite(self.wanted_name.clone())),
            EditorReply::Tried(trial) => {
                work.say(
                    &trial.verdict,
                    if trial.is_success { palette::GREEN } else { palette::ORANGE },
                );
                self.canvas.marked = trial.marked;
            }
            EditorReply::Shared(sharing) => {
                work.status.sharing = sharing;
                let message = match sharing {
                    Sharing::Published => "Published! Everyone here can play it now.",
                    _ => "Withdrawn. Only you can see it now.",
                };
                work.say(message, palette::GREEN);
            }
            EditorReply::Deleted => return Transition::Pop,
            EditorReply::Refused(reason) => {
                work.say(&reason, palette::ORANGE);
                if self.dialog.is_none() {
                    self.after_save = None;
                }
            }
            EditorReply::Opened(_) => {}
        }
        Transition::Stay
    }
}
