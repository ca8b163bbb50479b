//! Finds the way to a room that the player has seen.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::state::State;
use super::world::{Exit, RoomId, World};

/// The exits of a shortest walk to `goal` through rooms that have been seen. It takes a trap door,
/// or leads up to a locked door, only if there is no other way.
pub fn find(world: &World, state: &State, goal: RoomId) -> Option<Vec<Exit>> {
    let is_open = |exit: &Exit| state.is_open(world, exit);
    search(world, state, goal, |exit| is_open(exit) && !exit.trapdoor)
        .or_else(|| search(world, state, goal, is_open))
        .or_else(|| search(world, state, goal, |_| true))
}

fn search(
    world: &World,
    state: &State,
    goal: RoomId,
    is_allowed: impl Fn(&Exit) -> bool,
) -> Option<Vec<Exit>> {
    let start = state.room();
    let mut came_by: FxHashMap<RoomId, (RoomId, Exit)> = FxHashMap::default();
    let mut frontier = VecDeque::from([start]);
    while let Some(room) = frontier.pop_front() {
        if room == goal {
            let steps = std::iter::successors(came_by.get(&goal), |(from, _)| came_by.get(from));
            let mut route: Vec<Exit> = steps.map(|&(_, exit)| exit).collect();
            route.reverse();
            return Some(route);
        }
        if world[room].transporter {
            continue;
        }
        for exit in world[room].exits.iter().filter(|exit| is_allowed(exit)) {
            let is_new = exit.to != start && !came_by.contains_key(&exit.to);
            if is_new && state.chart.spot(exit.to).is_some() {
                came_by.insert(exit.to, (room, *exit));
                frontier.push_back(exit.to);
            }
        }
    }
    None
}
