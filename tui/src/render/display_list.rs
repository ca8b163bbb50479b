//! Primitives in the order that they are painted in.

use dotcade_core::scene::Area;

use super::damage::Damage;
use super::primitive::Primitive;

/// Neighbours in a list are mostly neighbours on the screen, so a search can skip this many at once.
const GROUP_LENGTH: usize = 16;

#[derive(Debug, Default)]
pub struct DisplayList {
    primitives: Vec<Primitive>,
    /// The cells of each primitive. They are apart, so that a search reads little memory.
    bounds: Vec<Area>,
    /// The union of each group of `bounds`.
    groups: Vec<Area>,
}

impl DisplayList {
    pub fn len(&self) -> usize {
        self.primitives.len()
    }

    /// Keeps the first `kept` primitives, and lets `place` add others after them.
    pub fn replace_after(
        &mut self,
        kept: usize,
        damage: &mut Damage,
        place: impl FnOnce(&mut Vec<Primitive>),
    ) {
        let old = self.primitives.split_off(kept);
        place(&mut self.primitives);
        self.update_bounds(kept, &old, damage);
        self.groups.truncate(kept / GROUP_LENGTH);
        for group in self.bounds.chunks(GROUP_LENGTH).skip(self.groups.len()) {
            self.groups.extend(group.iter().copied().reduce(Area::union));
        }
    }

    /// Visits the primitives that touch `cells`, each with all the cells that it touches.
    pub fn visit<'a>(&'a self, cells: Area, mut visitor: impl FnMut(&'a Primitive, Area)) {
        for (start, group) in (0..).step_by(GROUP_LENGTH).zip(&self.groups) {
            if !group.overlaps(cells) {
                continue;
            }
            for index in start..self.len().min(start + GROUP_LENGTH) {
                if self.bounds[index].overlaps(cells) {
                    visitor(&self.primitives[index], self.bounds[index]);
                }
            }
        }
    }

    fn update_bounds(&mut self, kept: usize, old: &[Primitive], damage: &mut Damage) {
        let new = &self.primitives[kept..];
        // Those after an insertion or a removal have only moved in the list.
        let same_tail = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        let (old, new) = (&old[..old.len() - same_tail], &new[..new.len() - same_tail]);
        let paired = old.len().min(new.len());
        for ((old, new), bounds) in old.iter().zip(new).zip(&mut self.bounds[kept..]) {
            if old != new {
                damage.add(std::mem::replace(bounds, new.cells()));
                damage.add(*bounds);
            }
        }
        let added = new[paired..].iter().map(Primitive::cells);
        for removed in self.bounds.splice(kept + paired..kept + old.len(), added) {
            damage.add(removed);
        }
        for &added in &self.bounds[kept + paired..kept + new.len()] {
            damage.add(added);
        }
    }
}
